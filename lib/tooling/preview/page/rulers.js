// Rulers along the top and the left of a face, in the card's own units.
/** @import { Card } from './types.js' */
import { rounded, svgElement } from './dom.js';

// In CSS pixels.
const LEAST_TICK_GAP = 7;
const LEAST_NUMBER_GAP = 30;
const TICK = 4;
const FONT_SIZE = 10;

/** The least of 1, 2, 5, 10, ... and their tenths that is at least `least`. @param {number} least */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/**
 * @param {Card} card
 * @param {number} bleed
 * @param {number} pixel In millimetres.
 */
export function drawRulers(card, bleed, pixel) {
  const edge = -bleed - TICK * pixel;
  const rulers = svgElement('g', { class: 'ruler', 'font-size': FONT_SIZE * pixel });
  let ticks = '';
  for (const axis of [0, 1]) {
    const unit = card.size[axis] / card.units[axis];
    const numbered = roundStep(LEAST_NUMBER_GAP * pixel / unit);
    const parts = [10, 5, 2].find((count) => numbered * unit / count >= LEAST_TICK_GAP * pixel) ?? 1;
    for (let index = 0; index * numbered / parts <= card.units[axis] + 1e-9; index++) {
      const value = index * numbered / parts;
      const at = value * unit;
      const length = (index % parts === 0 ? 2 : 1) * TICK * pixel;
      ticks += axis === 0 ? `M${at} ${edge}v${-length}` : `M${edge} ${at}h${-length}`;
      if (index % parts !== 0) continue;
      const beside = edge - length - 3 * pixel;
      rulers.append(svgElement('text', axis === 0
        ? { x: at, y: beside, 'text-anchor': 'middle' }
        : { x: beside, y: at, 'text-anchor': 'end', 'dominant-baseline': 'middle' }, rounded(value)));
    }
  }
  rulers.append(svgElement('path', { d: ticks }));
  return rulers;
}
