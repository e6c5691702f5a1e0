// All cards side by side. Tiles are kept from save to save, and a long deck gets more of them as it is scrolled.
/** @import { Message } from './types.js' */
import { byId, element } from './dom.js';
import { Picture, refreshPictures } from './pictures.js';
import { listedCards, messagesByCard, nameOf, open, shownBleed, state } from './state.js';

const TILE_WIDTH = 200;
const TILES_AT_A_TIME = 120;

const grid = byId('grid');
/** @type {Tile[]} */
const tiles = [];
let mostTiles = TILES_AT_A_TIME;

/** @param {HTMLElement} target @param {string} text */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

class Tile {
  picture = new Picture('front');
  #name = element('span', {});
  #facts = element('span', {});
  element = element('button', { className: 'tile', onclick: () => open(this.picture.card) },
    this.picture.element, element('span', { className: 'caption' }, this.#name, this.#facts));

  /** @param {number} index @param {Message[]} messages */
  show(index, messages) {
    const card = state.edition.cards[index];
    const bleed = 2 * shownBleed(card);
    this.picture.card = index;
    this.picture.width = TILE_WIDTH;
    this.picture.element.style.aspectRatio = String((card.size[0] + bleed) / (card.size[1] + bleed));
    this.element.classList.toggle('error', messages.some((message) => message.isError));
    this.element.classList.toggle('warning', messages.length > 0 && messages.every((message) => !message.isError));
    const scale = Math.round(100 * (state.survey.fits[index]?.scale ?? 1));
    setText(this.#name, nameOf(card));
    setText(this.#facts, [scale < 100 && `text ${scale}%`, card.copies > 1 && `×${card.copies}`, `row ${card.row}`]
      .filter(Boolean).join(' · '));
  }
}

export function showGrid() {
  const listed = listedCards().slice(0, mostTiles);
  for (const tile of tiles.splice(listed.length)) {
    tile.picture.discard();
    tile.element.remove();
  }
  while (tiles.length < listed.length) {
    const tile = new Tile();
    tiles.push(tile);
    grid.append(tile.element);
  }
  const messages = messagesByCard();
  listed.forEach((card, place) => tiles[place].show(card, messages.get(card) ?? []));
  refreshPictures();
  // A large window may hold all these tiles, and then it never scrolls.
  requestAnimationFrame(addTiles);
}

function addTiles() {
  if (grid.hidden || tiles.length < mostTiles || grid.scrollTop + 3 * grid.clientHeight < grid.scrollHeight) return;
  mostTiles += TILES_AT_A_TIME;
  showGrid();
}

grid.addEventListener('scroll', addTiles);
