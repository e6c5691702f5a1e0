// Follows the source from save to save, and draws the page again whenever anything changes.
import { byId } from './dom.js';
import { showGrid } from './grid.js';
import { showMessages } from './messages.js';
import { ask } from './server.js';
import { leaveSingle, showSingle } from './single.js';
import { openCard, state } from './state.js';
import { showSwitches } from './switches.js';

/** @param {string} text @param {boolean} isError */
function showStatus(text, isError) {
  byId('status').textContent = text;
  byId('status').classList.toggle('error', isError);
}

function showCards() {
  const isSingle = openCard() >= 0;
  byId('grid').hidden = isSingle;
  byId('single').hidden = !isSingle;
  if (!isSingle) leaveSingle();
  (isSingle ? showSingle : showGrid)();
}

function showEdition() {
  const { title, cards } = state.edition;
  const count = cards.reduce((sum, card) => sum + card.copies, 0);
  const isStale = cards.length > 0 && cards.every((card) => card.isStale);
  document.title = byId('title').textContent = title || 'Cardlathe';
  showStatus(isStale ? 'Last good cards' : `${count} card${count === 1 ? '' : 's'}`, isStale);
  showSwitches();
  showMessages();
  showCards();
}

async function awaitSurvey() {
  const edition = state.edition.number;
  while (state.edition.number === edition && state.survey.edition !== edition) {
    const survey = await ask('survey', { edition });
    if (survey.edition > edition) return;
    if (survey.edition !== edition || state.edition.number !== edition) continue;
    state.survey = survey;
    showMessages();
    showCards();
  }
}

async function followSaves() {
  for (;;) {
    // The server answers when there is a newer one, or after some seconds without.
    const edition = await ask('edition', { after: state.edition.number });
    if (edition.number === state.edition.number) continue;
    state.edition = edition;
    showEdition();
    awaitSurvey().catch(() => {});
  }
}

for (const id of ['search', 'deck', 'order', 'overlays']) byId(id).addEventListener('input', showCards);
addEventListener('hashchange', showCards);
addEventListener('resize', showCards);
followSaves().catch((error) => {
  showStatus('Preview stopped', true);
  throw error;
});
