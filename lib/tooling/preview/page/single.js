// One card shown large beside its back, with the panel and the keys that go with it.
import { byId, element, rounded } from './dom.js';
import { move, nudgeOf, resize, undo } from './editing.js';
import { inspect } from './inspector.js';
import { refreshPictures } from './pictures.js';
import { Stage } from './stage.js';
import { listedCards, messagesByCard, nameOf, open, openCard, shownBleed, state } from './state.js';

// In CSS pixels, for the rulers.
const MARGIN = 56;
const MOST_LISTED_SHAPES = 300;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const stages = [new Stage('front', follow), new Stage('back', follow)];
let active = stages[0];
/** @type {unknown} */
let listed = null;

function listShapes() {
  const stage = active;
  if (listed !== stage.shapes) {
    listed = stage.shapes;
    byId('shapes').replaceChildren(...stage.shapes.slice(0, MOST_LISTED_SHAPES).map((shape, index) => element('li', {},
      element('button', {
        onclick: () => stage.choose(index),
        onpointerenter: () => stage.point(index),
        onpointerleave: () => stage.point(-1),
      }, element('span', {}, shape.name), element('span', { className: 'place' }, shape.line ? `:${shape.line}` : '')))));
  }
  byId('shapes').querySelectorAll('button').forEach((row, index) => row.classList.toggle('chosen', index === stage.chosen));
}

/** Shows in the panel what is pointed at, else what was chosen. @param {Stage} stage @param {DOMPoint} [at] */
function follow(stage, at) {
  const card = state.edition.cards[openCard()];
  if (!card) return;
  if (stage !== active && stage.chosen >= 0) {
    const other = active;
    active = stage;
    other.choose(-1);
  }
  const pointing = stages.find(({ pointed }) => pointed >= 0);
  inspect(card, pointing ? pointing.shapes[pointing.pointed] : active.shapes[active.chosen]);
  listShapes();
  byId('position').textContent = at ? [at.x, at.y].map((mm, axis) => rounded(mm * card.units[axis] / card.size[axis])).join(', ') : '';
}

export function showSingle() {
  const index = openCard();
  const card = state.edition.cards[index];
  const shown = card.hasBack ? stages : stages.slice(0, 1);
  if (!shown.includes(active)) active = stages[0];
  const room = byId('stages');
  const [width, height] = card.size.map((side) => side + 2 * shownBleed(card));
  const pixel = Math.max(width / Math.max((room.clientWidth - MARGIN) / shown.length - MARGIN, MARGIN),
    height / Math.max(room.clientHeight - MARGIN, MARGIN));
  const ofNoRow = state.edition.messages.filter((message) => message.row === 0);
  const messages = [...ofNoRow, ...(messagesByCard().get(index) ?? [])];
  stages[1].element.hidden = !card.hasBack;
  if (!card.hasBack) stages[1].picture.card = -1;
  for (const stage of shown) stage.show(index, pixel, messages);
  byId('card-name').textContent = nameOf(card);
  byId('undo').hidden = !state.edition.mayEdit;
  refreshPictures();
}

/** The next card that is opened starts with no shape chosen, so that the arrow keys turn and do not edit. */
export function leaveSingle() {
  active.choose(-1);
}

/** @param {number} by */
function turn(by) {
  const cards = listedCards();
  open(cards.at((cards.indexOf(openCard()) + by) % cards.length) ?? -1);
}

/** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function actionFor(event) {
  const shape = active.shapes[active.chosen];
  const arrow = ARROWS[event.key];
  if (event.ctrlKey || event.metaKey) return event.key === 'z' ? undo : undefined;
  if (event.altKey) return undefined;
  if (arrow && shape) {
    const by = { x: arrow[0] * nudgeOf(shape), y: arrow[1] * nudgeOf(shape) };
    return () => active.editChosen(event.shiftKey ? resize(shape, [1, 1], by).changes : move(shape, by));
  }
  if (arrow) return () => turn(arrow[0] + arrow[1]);
  return { PageUp: () => turn(-1), PageDown: () => turn(1), Escape: () => (shape ? active.choose(-1) : open(-1)) }[event.key];
}

document.addEventListener('keydown', (event) => {
  const isTyping = event.target instanceof Element && event.target.matches('select, input:not([type="checkbox"])');
  const action = openCard() >= 0 && !isTyping && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
byId('stages').append(...stages.map((stage) => stage.element));
byId('close').onclick = () => open(-1);
byId('previous').onclick = () => turn(-1);
byId('next').onclick = () => turn(1);
byId('undo').onclick = undo;
