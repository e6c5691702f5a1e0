// Turns a move or a resize into what must be added to a shape's numbers, and has the server write that.
/** @import { Shape, Side } from './types.js' */
import { byId, notify } from './dom.js';
import { carry, frameOf } from './geometry.js';
import { ask } from './server.js';
import { state } from './state.js';

/** @typedef {Record<string, number>} Change What to add to each property. */
/** @typedef {{x: number, y: number}} Offset */
/** @typedef {[number, number]} Handle Which sides it moves: -1 for the left or top, 1 for the right or bottom. */

const undoButton = /** @type {HTMLButtonElement} */ (byId('undo'));
let queue = Promise.resolve();
/** @type {{address: string, change: Change} | null} */
let waiting = null;

/** @param {Shape} shape */
function hasOneSize(shape) {
  return ['text', 'icon', 'qr'].includes(String(shape.values.kind));
}

/** From a line's start to its end. @param {Shape} shape */
function runOf({ values }) {
  return [Number(values.x2) - Number(values.x), Number(values.y2) - Number(values.y)];
}

/** @param {Shape} shape @returns {Handle[]} */
export function handlesOf(shape) {
  if (!state.edition.mayEdit || !shape.properties) return [];
  if (shape.values.kind === 'line') return [/** @type {Handle} */ (runOf(shape).map(Math.sign))];
  return hasOneSize(shape) ? [[1, 1]] : [[-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0]];
}

/** Each of the changes is made whole or not at all. @param {Shape} shape @param {Offset} by On the face. */
export function move(shape, by) {
  const { x, y } = carry(new DOMMatrix(shape.parent).inverse(), by);
  /** @type {Change[]} */
  const changes = shape.values.kind === 'line' ? [{ x, x2: x }, { y, y2: y }] : [{ x }, { y }];
  return changes;
}

/**
 * The far side stays where it is, so the pivot may have to move too.
 * @param {Shape} shape
 * @param {Handle} handle
 * @param {Offset} by On the face.
 * @returns {{box: number[], changes: Change[]}}
 */
export function resize(shape, [across, down], by) {
  const [x, y, width, height] = shape.box;
  const own = carry(frameOf(shape).inverse(), by);
  if (shape.values.kind === 'line') {
    const [runX, runY] = runOf(shape);
    return { box: [0, 0, runX + own.x, runY + own.y], changes: [{ x2: own.x }, { y2: own.y }] };
  }
  const wider = Math.max(across * own.x, -0.95 * width);
  const taller = Math.max(down * own.y, -0.95 * height);
  if (hasOneSize(shape)) {
    const growth = (Math.abs(own.x) * height > Math.abs(own.y) * width ? wider / width : taller / height) || 0;
    const box = [x - shape.pivot[0] * growth * width, y - shape.pivot[1] * growth * height, width * (1 + growth), height * (1 + growth)];
    return { box, changes: [{ size: growth * Number(shape.values.size) }] };
  }
  const left = across < 0 ? -wider : 0;
  const top = down < 0 ? -taller : 0;
  const placement = new DOMMatrix(shape.placement);
  return {
    box: [x + left, y + top, width + wider, height + taller],
    changes: [
      { width: wider, ...carry(placement, { x: left + shape.pivot[0] * wider, y: 0 }) },
      { height: taller, ...carry(placement, { x: 0, y: top + shape.pivot[1] * taller }) },
    ],
  };
}

/** How far an arrow key goes, in millimetres: a round number of the shape's units. @param {Shape} shape */
export function nudgeOf(shape) {
  const unit = Math.hypot(shape.parent[0], shape.parent[1]);
  return unit * 10 ** Math.round(Math.log10(0.5 / unit));
}

/** @param {Shape} shape @param {string} name */
function whyFixed(shape, name) {
  if (!shape.properties) return 'only a Goblin source can be changed from here';
  const written = shape.properties.find((property) => property.name === name);
  return written ? written.whyFixed : `this shape has no \`${name}\` line; add one to change it from here`;
}

/** Requests go one at a time, so that each starts from what the last one wrote. @param {() => Promise<any>} request */
function enqueue(request) {
  queue = queue.then(async () => {
    undoButton.disabled = !(await request()).canUndo;
  }).catch((error) => notify(error.message));
}

/**
 * Makes those of the changes that the source allows, and says why not of the others.
 * @param {{card: number, side: Side, shape: number}} target
 * @param {Shape} shape
 * @param {Change[]} changes
 */
export function edit(target, shape, changes) {
  if (!state.edition.mayEdit) return notify('start the preview with --edit to change the source from here');
  const address = JSON.stringify(target);
  // A held key adds to the request that has not gone yet.
  const request = waiting?.address === address ? waiting : { address, change: {} };
  for (const change of changes) {
    const parts = Object.entries(change).filter(([, by]) => Math.abs(by) > 1e-9);
    const why = parts.map(([name]) => whyFixed(shape, name)).find(Boolean);
    if (why) notify(why);
    else for (const [name, by] of parts) request.change[name] = (request.change[name] ?? 0) + by;
  }
  if (request === waiting || Object.keys(request.change).length === 0) return;
  waiting = request;
  enqueue(() => {
    if (waiting === request) waiting = null;
    return ask('edit', { ...target, line: shape.line ?? 0 }, request.change);
  });
}

export function undo() {
  if (state.edition.mayEdit) enqueue(() => ask('undo', {}, {}));
}
