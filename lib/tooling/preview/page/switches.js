// The deck, language and `param` switches. The last two have the source compiled again.
import { byId, element, fieldById, notify } from './dom.js';
import { ask } from './server.js';
import { state } from './state.js';

let built = '';

/** @param {string} blank What stands for no choice. @param {string[]} choices @param {string} value */
function optionsFor(blank, choices, value) {
  return [element('option', { value: '' }, blank),
    ...choices.map((choice) => element('option', { value: choice, selected: choice === value }, choice))];
}

function send() {
  const fields = /** @type {HTMLInputElement[]} */ ([...byId('switches').querySelectorAll('[name]')]);
  const settings = Object.fromEntries(fields.filter(({ value }) => value !== '').map(({ name, value }) => [name, value]));
  ask('switches', {}, { language: fieldById('language')?.value ?? '', settings }).catch((error) => notify(error.message));
}

export function showSwitches() {
  const { cards, language, languages, parameters, settings } = state.edition;
  const decks = [...new Set(cards.map((card) => card.deck))];
  // Building them again would take the cursor out of the one that is being typed in.
  const wanted = JSON.stringify([decks, languages, parameters]);
  if (wanted === built) return;
  built = wanted;
  const deck = fieldById('deck');
  deck.replaceChildren(...optionsFor('All decks', decks, deck.value));
  deck.hidden = decks.length < 2;
  const known = [...new Set([...languages, language])].filter(Boolean);
  byId('switches').replaceChildren(
    element('select', { id: 'language', ariaLabel: 'Language', hidden: known.length === 0 },
      ...optionsFor('First language', known, language)),
    ...parameters.map(({ name, written, choices }) => {
      const value = Object.hasOwn(settings, name) ? settings[name] : '';
      if (choices.length === 0) return element('label', {}, name, element('input', { name, value, type: 'text', placeholder: written }));
      return element('label', {}, name, element('select', { name }, ...optionsFor(`as written (${written})`, choices, value)));
    }));
}

byId('switches').addEventListener('change', send);
