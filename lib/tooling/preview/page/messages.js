// The list of errors and warnings under the cards. One fault on many cards is one line.
/** @import { Message } from './types.js' */
import { byId, element } from './dom.js';
import { allMessages, open, openCard, severityOf, state } from './state.js';

const MOST_LINES = 100;

/** The card on which a message is best seen. @param {Message} message */
function cardFor(message) {
  return message.card ?? Math.max(state.edition.cards.findIndex((card) => card.row === message.row), openCard(), 0);
}

/** @param {Message[]} same */
function line(same) {
  const [message] = same;
  const [place] = message.places;
  const cards = same.length > 1 ? ` (${same.length} cards)` : '';
  const subject = message.card === undefined || same.length > 1 ? '' : `row ${message.row}, `;
  return element('li', { className: severityOf(message) }, element('button', { onclick: () => open(cardFor(message)) },
    element('b', {}, message.code),
    element('span', { className: 'place' }, place.line > 0 ? `${place.file}:${place.line}` : place.file),
    subject + message.text + cards,
    element('small', {}, [message.card === undefined && place.excerpt.trim(), message.hint].filter(Boolean).join('\n'))));
}

export function showMessages() {
  const messages = allMessages().sort((a, b) => Number(b.isError) - Number(a.isError));
  const causes = Map.groupBy(messages, ({ code, places, text }) => JSON.stringify([code, places[0], text.replace(/^row \d+ /, '')]));
  const list = byId('messages');
  list.hidden = causes.size === 0;
  list.replaceChildren(...[...causes.values()].slice(0, MOST_LINES).map(line));
  if (causes.size > MOST_LINES) list.append(element('li', {}, `and ${causes.size - MOST_LINES} more`));
}
