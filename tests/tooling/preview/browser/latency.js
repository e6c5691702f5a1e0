// Times the preview from a save to the frame that shows it, beside a render of the whole deck in the same run.
/** @import { Browser } from 'playwright-core' */
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { CARDRENDER, launchBrowser, Session } from './session.js';

const CARDS = 500;
const PICTURES = 100;
const SAVES = 15;

/** @param {string} colour @param {boolean} hasArt */
function template(colour, hasArt) {
  const art = '  Image:\n    x: 4\n    y: 13\n    width: 55\n    height: 40\n    fit: cover\n    src: [art]\n';
  return `Sheet: S\n  column name: Text\n  column rules: Text\n  column art: Text
Template: Face
  Rectangle:\n    x: 2\n    y: 2\n    width: 59.5\n    height: 85\n    radius: 3\n    color: ${colour}
  Text:\n    x: 5\n    y: 5\n    size: 5\n    text: [name]\n${hasArt ? art : ''}\
  TextBox:\n    x: 5\n    y: 56\n    width: 53\n    height: 28\n    size: 3.4\n    overflow: shrink\n    text: [rules]
Card: C\n  sheet: S\n  size: poker\n  units: mm\n  Front: Face\n`;
}

/** @param {string} firstName */
function sheet(firstName) {
  const rows = Array.from({ length: CARDS }, (_, row) => `${row === 0 ? firstName : `Card ${row}`},` +
    `${`Draw ${row % 7} cards and gain ${row} coins. `.repeat(1 + row % 5)},${row % PICTURES}.jpg\n`);
  return `name,rules,art\n${rows.join('')}`;
}

/** Noisy pictures of 1200 by 900 pixels, which weigh what photographs do. @param {Browser} browser @param {Session} session */
async function writePictures(browser, session) {
  const page = await browser.newPage();
  for (let index = 0; index < PICTURES; index++) {
    const address = await page.evaluate((seed) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 900 });
      const pen = canvas.getContext('2d');
      for (let dab = 0, random = seed + 1; dab < 6000; dab++) {
        const next = (/** @type {number} */ limit) => (random = random * 48271 % 2147483647) % limit;
        pen.fillStyle = `hsl(${next(360)} 50% 50% / 0.6)`;
        pen.fillRect(next(1200), next(900), next(50), next(50));
      }
      return canvas.toDataURL('image/jpeg', 0.9);
    }, index);
    session.write(`${index}.jpg`, Buffer.from(address.split(',')[1], 'base64'));
  }
  await page.close();
}

/**
 * @param {Browser} browser
 * @param {string} name
 * @param {boolean} hasArt With art, the template is changed and every card in view is waited for.
 */
async function measure(browser, name, hasArt) {
  const session = new Session();
  session.write('deck.goblin', template('wheat', hasArt));
  session.write('S.csv', sheet('First'));
  if (hasArt) await writePictures(browser, session);
  const started = performance.now();
  execFileSync(CARDRENDER, ['deck.goblin', '-o', 'out/'], { cwd: session.folder });
  const whole = performance.now() - started;
  const page = await session.start(browser, ['deck.goblin']);
  const times = [];
  for (let save = 0; save < SAVES; save++) {
    await sleep(1500);
    await page.evaluate((all) => {
      const inView = [...document.querySelectorAll('.tile .picture')].filter((face) => face.getBoundingClientRect().top < innerHeight);
      const before = new Map(inView.slice(0, all ? undefined : 1).map((face) => [face, face.firstChild]));
      window.redrawn = new Promise((resolve) => new MutationObserver((_, observer) => {
        if ([...before].some(([face, image]) => face.firstChild === image)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      }).observe(document.body, { childList: true, subtree: true }));
    }, hasArt);
    const saved = Date.now();
    if (hasArt) session.write('deck.goblin', template(`#${(0xa0b0c0 + 5 * save).toString(16)}`, true));
    else session.write('S.csv', sheet(`Edit ${save}`));
    times.push(await page.evaluate(() => window.redrawn) - saved);
  }
  await session.stop();
  times.sort((a, b) => a - b);
  const median = times[SAVES >> 1];
  console.log(`${name}: median ${median} ms, worst ${times.at(-1)} ms; ${(median / whole).toFixed(2)} of rendering the deck`);
}

const browser = await launchBrowser();
await measure(browser, `One cell of ${CARDS} cards`, false);
await measure(browser, `The template of ${CARDS} cards with art`, true);
await browser.close();
