// One face shown large, with the boxes of its shapes to point at and drag.
/** @import { Message, Shape, Side } from './types.js' */
/** @import { Change, Handle, Offset } from './editing.js' */
import { element, svgElement } from './dom.js';
import { edit, handlesOf, move, resize } from './editing.js';
import { cornersOf, holds, pointOf, shapeAt } from './geometry.js';
import { Picture } from './pictures.js';
import { drawRulers } from './rulers.js';
import { ask } from './server.js';
import { severityOf, shownBleed, shownOverlays, state } from './state.js';

// In CSS pixels.
const HANDLE_SIZE = 8;
const LEAST_DRAG = 4;

/** @param {DOMPoint[]} corners @param {string} style @param {Offset} by */
function outline(corners, style, by = { x: 0, y: 0 }) {
  const points = corners.map(({ x, y }) => `${x + by.x},${y + by.y}`).join(' ');
  return svgElement('polygon', { class: `outline ${style}`, points });
}

/** The innermost shape whose lines the message points into. @param {Message} message @param {Shape[]} shapes */
export function shapeOf(message, shapes) {
  return shapes.findLast(({ file, line = Infinity, lastLine = line }) =>
    message.places.some((place) => place.file === file && place.line >= line && place.line <= lastLine));
}

/**
 * Where the shape that was at `index` is among those of another card or a later save; or -1.
 * @param {Shape | undefined} shape
 * @param {number} index
 * @param {Shape[]} shapes
 * @param {boolean} isSameFace Whether it is the same card, with as many shapes. Its lines may have moved.
 */
function findAgain(shape, index, shapes, isSameFace) {
  if (!shape) return -1;
  const isIt = (/** @type {Shape | undefined} */ other) =>
    other?.name === shape.name && other.file === shape.file && other.line === shape.line;
  return isIt(shapes[index]) || (isSameFace && shapes[index].name === shape.name) ? index : shapes.findIndex(isIt);
}

export class Stage {
  /** @type {Shape[]} */
  shapes = [];
  pointed = -1;
  chosen = -1;
  #card = -1;
  #cardOfShapes = -1;
  #pixel = 1; // In millimetres.
  #loaded = '';
  /** @type {Message[]} */
  #messages = [];
  /** @type {{start: DOMPoint, handle?: Handle, shown?: Element, changes?: Change[]} | null} */
  #drag = null;
  #svg = /** @type {SVGSVGElement} */ (svgElement('svg', {}));
  #rulers = svgElement('g', {});
  #marks = svgElement('g', {});
  #callouts = element('div', {});

  /** @param {Side} side @param {(stage: Stage, at?: DOMPoint) => void} onChange Told when its shapes or what is pointed at change. */
  constructor(side, onChange) {
    this.side = side;
    this.onChange = onChange;
    this.picture = new Picture(side);
    this.#svg.append(this.#rulers, this.#marks);
    this.element = element('div', { className: `stage ${side}` }, this.picture.element, this.#svg, this.#callouts);
    this.element.onpointerdown = (event) => this.#press(event);
    this.element.onpointermove = (event) => this.#track(this.#onFace(event));
    this.element.onpointerup = () => this.#release();
    this.element.onpointercancel = () => { this.#drag = null; };
    this.element.onpointerleave = () => this.point(-1);
  }

  /** @param {number} index @param {number} pixel @param {Message[]} messages */
  async show(index, pixel, messages) {
    const card = state.edition.cards[index];
    const bleed = shownBleed(card);
    const [width, height] = card.size.map((side) => side + 2 * bleed);
    this.#card = this.picture.card = index;
    this.#pixel = pixel;
    this.#messages = messages.filter((message) => message.card === undefined || message.text.startsWith(this.side));
    this.picture.width = Math.round(width / pixel);
    Object.assign(this.picture.element.style, { width: `${width / pixel}px`, height: `${height / pixel}px` });
    this.#svg.setAttribute('viewBox', [-bleed, -bleed, width, height].join(' '));
    this.#rulers.replaceChildren(shownOverlays().includes('rulers') ? drawRulers(card, bleed, pixel) : '');
    const query = { edition: state.edition.number, card: index, side: this.side };
    const wanted = JSON.stringify(query);
    if (this.#loaded !== wanted) {
      this.#loaded = wanted;
      const answer = await ask('shapes', query).catch(() => null);
      if (answer === null || this.#loaded !== wanted) return;
      const isSameFace = index === this.#cardOfShapes && answer.shapes.length === this.shapes.length;
      this.chosen = findAgain(this.shapes[this.chosen], this.chosen, answer.shapes, isSameFace);
      this.shapes = answer.shapes;
      this.#cardOfShapes = index;
    }
    this.draw();
    this.onChange(this);
  }

  /** @param {number} index @param {DOMPoint} [at] */
  point(index, at) {
    if (this.pointed !== index) {
      this.pointed = index;
      this.draw();
    }
    this.onChange(this, at);
  }

  /** @param {number} index */
  choose(index) {
    this.chosen = index;
    this.draw();
    this.onChange(this);
  }

  /** @param {Change[]} changes */
  editChosen(changes) {
    edit({ card: this.#card, side: this.side, shape: this.chosen }, this.shapes[this.chosen], changes);
  }

  draw() {
    const [pointed, chosen] = [this.shapes[this.pointed], this.shapes[this.chosen]];
    this.#marks.replaceChildren();
    this.#callouts.replaceChildren();
    for (const [shape, messages] of Map.groupBy(this.#messages, (message) => shapeOf(message, this.shapes))) {
      if (shape) this.#drawMessage(shape, messages.find((message) => message.isError) ?? messages[0]);
    }
    if (pointed) this.#marks.append(outline(cornersOf(pointed), 'pointed'));
    if (!chosen) return;
    const side = HANDLE_SIZE * this.#pixel;
    this.#marks.append(outline(cornersOf(chosen), 'chosen'), this.#drag?.shown ?? '', ...handlesOf(chosen).map((handle) => {
      const { x, y } = pointOf(chosen, (handle[0] + 1) / 2, (handle[1] + 1) / 2);
      return svgElement('rect', { class: 'handle', x: x - side / 2, y: y - side / 2, width: side, height: side });
    }));
  }

  /** @param {Shape} shape @param {Message} message */
  #drawMessage(shape, message) {
    const corners = cornersOf(shape);
    const view = this.#svg.viewBox.baseVal;
    const share = (/** @type {number} */ fraction) => `${100 * Math.min(Math.max(fraction, 0), 0.95)}%`;
    const callout = element('div', { className: `callout ${severityOf(message)}` }, message.text.replace(/^(front|back): /, ''));
    callout.style.left = share((Math.min(...corners.map(({ x }) => x), view.width / 2) - view.x) / view.width);
    callout.style.top = share((Math.max(...corners.map(({ y }) => y)) - view.y) / view.height);
    this.#marks.append(outline(corners, severityOf(message)));
    this.#callouts.append(callout);
  }

  /** @param {PointerEvent} event */
  #onFace(event) {
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#svg.getScreenCTM()?.inverse());
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    const start = this.#onFace(event);
    const chosen = this.shapes[this.chosen];
    const handle = chosen && handlesOf(chosen).find(([across, down]) => {
      const { x, y } = pointOf(chosen, (across + 1) / 2, (down + 1) / 2);
      return Math.hypot(x - start.x, y - start.y) <= HANDLE_SIZE * this.#pixel;
    });
    // A shape that was chosen in the list can be dragged although others lie over it.
    if (!handle && !(chosen && holds(chosen, start))) this.choose(shapeAt(this.shapes, start));
    this.#drag = this.chosen < 0 ? null : { start, handle };
    this.element.setPointerCapture(event.pointerId);
  }

  /** @param {DOMPoint} at */
  #track(at) {
    const drag = this.#drag;
    const shape = this.shapes[this.chosen];
    if (!drag || !shape) return this.point(shapeAt(this.shapes, at), at);
    const least = LEAST_DRAG * this.#pixel;
    // A hand that means one direction wavers in the other.
    const [x, y] = [at.x - drag.start.x, at.y - drag.start.y].map((by) => (Math.abs(by) < least ? 0 : by));
    if (!drag.changes && x === 0 && y === 0) return;
    const resized = drag.handle && resize(shape, drag.handle, { x, y });
    drag.changes = resized ? resized.changes : move(shape, { x, y });
    drag.shown = resized ? outline(cornersOf(shape, resized.box), 'dragged') : outline(cornersOf(shape), 'dragged', { x, y });
    this.draw();
  }

  #release() {
    const drag = this.#drag;
    this.#drag = null;
    if (drag?.changes && this.chosen >= 0) this.editChosen(drag.changes);
    this.choose(drag && !drag.changes && !drag.handle ? shapeAt(this.shapes, drag.start) : this.chosen);
  }
}
