// What the page knows, and what follows from it.
/** @import { Card, Edition, Message, Survey } from './types.js' */
import { byId, fieldById } from './dom.js';

const USUAL_BLEED = 3;

export const state = {
  /** @type {Edition} */
  edition: {
    number: 0, title: '', mayEdit: false, language: '', languages: [], settings: {}, parameters: [], cards: [], messages: [],
  },
  /** It stays until the next one comes, so that the cards do not jump after each save. @type {Survey} */
  survey: { edition: 0, fits: [], messages: [] },
};

/** The index of the card that is shown large, or -1. It is in the address, so Back and Reload work. */
export function openCard() {
  const index = Number(location.hash.slice(1)) - 1;
  return state.edition.cards[index] ? index : -1;
}

/** @param {number} index */
export function open(index) {
  location.hash = index < 0 ? '' : String(index + 1);
}

export function shownOverlays() {
  return [...byId('overlays').querySelectorAll('input')].filter((box) => box.checked).map((box) => box.name);
}

/** @param {Card} card */
export function shownBleed(card) {
  return shownOverlays().includes('bleed') ? card.bleed || USUAL_BLEED : 0;
}

/** @param {Card} card */
export function nameOf(card) {
  return card.name || card.cells.name || card.cells.title || Object.values(card.cells)[0] || card.deck;
}

/** @param {Message} message */
export function severityOf(message) {
  return message.isError ? 'error' : 'warning';
}

export function allMessages() {
  return [...state.edition.messages, ...state.survey.messages];
}

/** The messages of each card that has any, by its index. */
export function messagesByCard() {
  const byRow = Map.groupBy(state.edition.messages.filter((message) => message.row > 0), (message) => message.row);
  const byCard = Map.groupBy(state.survey.messages, (message) => message.card ?? -1);
  state.edition.cards.forEach((card, index) => {
    // Decks may share a row's number, so an error counts only where it cost the card its faces.
    const own = byRow.get(card.row)?.filter((message) => !message.isError || card.isStale || card.isBroken);
    if (own?.length) byCard.set(index, [...own, ...(byCard.get(index) ?? [])]);
  });
  return byCard;
}

/** The indexes of the cards that the search and the deck switch leave, in the order asked for. */
export function listedCards() {
  const words = fieldById('search').value.toLowerCase().split(/\s+/).filter(Boolean);
  const deck = fieldById('deck').value;
  const { cards } = state.edition;
  const listed = [...cards.keys()].filter((index) => {
    const card = cards[index];
    if (deck !== '' && card.deck !== deck) return false;
    const text = words.length > 0 ? [card.name, ...Object.values(card.cells)].join('\n').toLowerCase() : '';
    return words.every((word) => text.includes(word));
  });
  const order = fieldById('order').value;
  if (order === 'shrunk') {
    const fitOf = (/** @type {number} */ index) => state.survey.fits[index] ?? { scale: 1, points: 0 };
    listed.sort((a, b) => fitOf(a).scale - fitOf(b).scale || (fitOf(a).points || 1e9) - (fitOf(b).points || 1e9));
  } else if (order === 'faults') {
    const messages = messagesByCard();
    listed.sort((a, b) => Number(messages.has(b)) - Number(messages.has(a)));
  }
  return listed;
}
