// The panel that tells of one shape: its line, its values and the cells that it read.
/** @import { Card, Shape } from './types.js' */
import { byId, element, rounded } from './dom.js';

/** @param {unknown} value @returns {string} */
function asText(value) {
  if (typeof value === 'number') return rounded(value);
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** The shape's values under the names that Goblin has for them. @param {Shape} shape */
function valuesOf(shape) {
  const { spans, ...values } = shape.values;
  if (Array.isArray(spans)) values.text = spans.map((span) => span.text ?? `{${span.icon ?? span.asset}}`).join('');
  delete values.kind;
  delete values.children;
  return values;
}

/** @param {string} heading @param {(Node | string)[][]} rows Each a name, then what stands beside it. */
function section(heading, rows) {
  if (rows.length === 0) return [];
  return [element('h3', {}, heading), element('table', {},
    ...rows.map(([name, ...rest]) => element('tr', {}, element('th', {}, name), element('td', {}, ...rest))))];
}

/** @param {Shape} shape */
function describe(shape) {
  const values = valuesOf(shape);
  const written = shape.properties?.map(({ name, text }) => {
    const value = name in values ? asText(values[name]) : text;
    return [value, `"${value}"`].includes(text) ? [name, text] : [name, text, element('small', {}, `= ${value}`)];
  });
  const measures = [['size', `${rounded(shape.box[2])} × ${rounded(shape.box[3])}`]];
  if (shape.textScale < 1) measures.push(['text', `shrunk to ${Math.round(100 * shape.textScale)}%`]);
  return [
    element('h2', {}, shape.name),
    element('div', { className: 'place' }, shape.line ? `${shape.file}:${shape.line}` : ''),
    ...section('Values', written ?? Object.entries(values).map(([name, value]) => [name, asText(value)])),
    ...section('Box', measures),
    ...section('Cells that it read', shape.cells?.map(({ column, text }) => [column, text]) ?? []),
  ];
}

/** @param {Card} card @param {Shape | undefined} shape */
export function inspect(card, shape) {
  byId('inspector').replaceChildren(...(shape
    ? describe(shape)
    : ['Point at a shape to see what drew it.', ...section(`Row ${card.row} of ${card.deck}`, Object.entries(card.cells))]));
}
