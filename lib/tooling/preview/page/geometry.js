// Where shapes lie on a face, in millimetres from the top left of its trim.
/** @import { Shape } from './types.js' */

// A line can be pointed at from this far.
const REACH = 0.6;

/** From the shape's own units to the face. @param {Shape} shape */
export function frameOf(shape) {
  return new DOMMatrix(shape.parent).multiply(new DOMMatrix(shape.placement));
}

/** What a matrix does to a difference between two points. @param {DOMMatrix} m @param {{x: number, y: number}} by */
export function carry(m, { x, y }) {
  return { x: m.a * x + m.c * y, y: m.b * x + m.d * y };
}

/**
 * A point of a box, given as fractions of it.
 * @param {Shape} shape
 * @param {number} across
 * @param {number} down
 * @param {number[]} box
 */
export function pointOf(shape, across, down, [x, y, width, height] = shape.box) {
  return frameOf(shape).transformPoint({ x: x + across * width, y: y + down * height });
}

/** @param {Shape} shape @param {number[]} box */
export function cornersOf(shape, box = shape.box) {
  return [[0, 0], [1, 0], [1, 1], [0, 1]].map(([across, down]) => pointOf(shape, across, down, box));
}

/** @param {DOMPoint} at @param {number[]} box @param {number} reach */
function isWithin(at, [x, y, width, height], reach) {
  return at.x >= x - reach && at.x <= x + width + reach && at.y >= y - reach && at.y <= y + height + reach;
}

/** @param {Shape} shape @param {DOMPoint} point */
export function holds(shape, point) {
  if (shape.clip && !isWithin(point, shape.clip, 0)) return false;
  const frame = frameOf(shape);
  return isWithin(frame.inverse().transformPoint(point), shape.box, REACH / Math.hypot(frame.a, frame.b));
}

/**
 * The index of the smallest shape there, since a frame or a background would hide all the others; or -1.
 * @param {Shape[]} shapes
 * @param {DOMPoint} point
 */
export function shapeAt(shapes, point) {
  let found = -1;
  let least = Infinity;
  shapes.forEach((shape, index) => {
    const { a, b, c, d } = frameOf(shape);
    const area = Math.abs(shape.box[2] * shape.box[3] * (a * d - b * c));
    if (area <= least && holds(shape, point)) [found, least] = [index, area];
  });
  return found;
}
