// Keeps the faces that are in view up to date. Only a face whose key has changed is fetched again.
/** @import { Side } from './types.js' */
import { element } from './dom.js';
import { addressOf, ask } from './server.js';
import { shownBleed, shownOverlays, state } from './state.js';

const MM_PER_INCH = 25.4;

/** @type {WeakMap<Element, Picture>} */
const pictures = new WeakMap();
/** @type {Set<Picture>} */
const inView = new Set();

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const picture = pictures.get(target);
    if (picture) inView[isIntersecting ? 'add' : 'delete'](picture);
  }
  refreshPictures();
}, /** @type {IntersectionObserverInit} */ ({ scrollMargin: '150px' }));

/** A place on the page that shows one face of a card. */
export class Picture {
  element = element('span', { className: 'picture' });
  card = 0;
  width = 0; // In CSS pixels, with any bleed.
  #wanted = '';

  /** @param {Side} side */
  constructor(side) {
    this.side = side;
    pictures.set(this.element, this);
    observer.observe(this.element);
  }

  discard() {
    observer.unobserve(this.element);
    inView.delete(this);
  }

  /**
   * The old face stays until the new one can be drawn.
   * @param {number} edition
   * @param {string} key
   * @param {string} show
   */
  async update(edition, key, show) {
    const card = state.edition.cards[this.card];
    const bleed = shownBleed(card);
    const dpi = Math.ceil(this.width * devicePixelRatio * MM_PER_INCH / (card.size[0] + 2 * bleed));
    const wanted = [key, show, bleed, dpi].join();
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    const src = addressOf('picture', { edition, card: this.card, side: this.side, show, bleed, dpi });
    const image = element('img', { src, alt: '', draggable: false });
    image.dataset.key = key;
    const isDecoded = await image.decode().then(() => true, () => false);
    if (wanted !== this.#wanted) return;
    if (isDecoded) {
      this.element.replaceChildren(image);
    } else {
      this.#wanted = '';
      // A save came in between.
      if (edition !== state.edition.number) refreshPictures();
    }
  }
}

export async function refreshPictures() {
  const { number: edition, cards } = state.edition;
  const shown = [...inView].filter((picture) => cards[picture.card]).map((picture) => ({ picture, card: picture.card }));
  if (shown.length === 0) return;
  const show = shownOverlays().filter((name) => name !== 'rulers').join();
  /** @type {[string, string][] | null} */
  const keys = await ask('keys', { edition, show, cards: shown.map(({ card }) => card).join() }).catch(() => null);
  if (keys === null || edition !== state.edition.number) return;
  shown.forEach(({ picture, card }, index) => {
    if (picture.card === card) picture.update(edition, keys[index][picture.side === 'front' ? 0 : 1], show);
  });
}
