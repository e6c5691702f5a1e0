// The JSON that the server sends. page_data.cpp writes it. Lengths are millimetres unless they say otherwise.

/**
 * @typedef {object} Card
 * @property {string} deck
 * @property {number} row
 * @property {string} name
 * @property {number} copies
 * @property {boolean} hasBack
 * @property {boolean} isStale It no longer compiles, and has the faces that it had before.
 * @property {boolean} isBroken It has errors, and no earlier faces.
 * @property {[number, number]} size
 * @property {[number, number]} units
 * @property {number} bleed
 * @property {Record<string, string>} cells
 */

/**
 * @typedef {object} Message
 * @property {string} code
 * @property {boolean} isError
 * @property {string} text
 * @property {string} hint
 * @property {number} row 0 if it is about no one row.
 * @property {{file: string, line: number, excerpt: string}[]} places
 * @property {number} [card] Its index, if it was found on a face.
 */

/** @typedef {{name: string, written: string, choices: string[]}} Parameter */

/**
 * The cards as they stood after one save.
 * @typedef {object} Edition
 * @property {number} number
 * @property {string} title
 * @property {boolean} mayEdit
 * @property {string} language
 * @property {string[]} languages
 * @property {Record<string, string>} settings
 * @property {Parameter[]} parameters
 * @property {Card[]} cards
 * @property {Message[]} messages
 */

/** @typedef {{edition: number, fits: {scale: number, points: number}[], messages: Message[]}} Survey */

/**
 * @typedef {object} Shape
 * @property {string} name
 * @property {Record<string, unknown>} values Its node in the deck IR.
 * @property {number} textScale
 * @property {[number, number, number, number]} box In its own units.
 * @property {[number, number, number, number]} [clip] The part of the face in which it can show.
 * @property {[number, number]} pivot
 * @property {number[]} placement From its own units to its parent's.
 * @property {number[]} parent From its parent's units to the face.
 * @property {string} [file]
 * @property {number} [line]
 * @property {number} [lastLine]
 * @property {{name: string, text: string, line: number, whyFixed: string}[]} [properties]
 * @property {{column: string, text: string}[]} [cells]
 */

/** @typedef {'front' | 'back'} Side */

export {};
