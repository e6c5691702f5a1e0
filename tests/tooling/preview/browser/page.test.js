/** @import { Page } from 'playwright-core' */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser, Session } from './session.js';

const SOURCE = `param ink: Color = red
Sheet: S
  column name: Text
  column cost: Number
Template: Face
  Rectangle: "Plate"
    x: 10
    y: 20   # Below the title.
    width: 20mm
    height: 5 + 5
    color: [ink]
  TextBox: "Rules"
    x: 5
    y: 50
    width: 50
    height: 10
    size: 6
    overflow: shrink
    text: "[name] [cost]"
Card: C
  sheet: S
  width_mm: 60
  height_mm: 90
  units: mm
  Front: Face
`;
const LINE = '  Line:\n    x: 10\n    y: 80\n    x2: 40\n    y2: 70\n    stroke: black\n';
const SHEET = 'name,cost,name@de\nImp,1,Kobold\nOgre,5,Oger\nA very long name that must shrink,2,Lang\n';

const browser = await launchBrowser();
after(() => browser.close());

/**
 * @param {string} name
 * @param {string[]} options
 * @param {(page: Page, session: Session) => Promise<void>} body
 */
function pageTest(name, options, body) {
  test(name, async () => {
    const session = new Session();
    session.write('deck.goblin', SOURCE);
    session.write('S.csv', SHEET);
    try {
      await body(await session.start(browser, ['deck.goblin', ...options]), session);
    } finally {
      assert.deepEqual(await session.stop(), []);
    }
  });
}

/** @param {() => unknown} read @param {unknown} expected */
async function becomes(read, expected) {
  for (let tries = 0; tries < 1000 && JSON.stringify(await read()) !== JSON.stringify(expected); tries++) await sleep(20);
  assert.deepEqual(await read(), expected);
}

/** @param {Page} page */
const names = (page) => page.locator('.caption :first-child').allTextContents();
/** @param {Page} page */
const addresses = (page) => page.locator('.tile img').evaluateAll((images) => images.map((image) => image.src));

/** The colour of the first face that is shown, at a point in millimetres. @param {Page} page @param {number[]} point */
function colourAt(page, point) {
  return page.locator('.picture img:visible').first().evaluate((image, [x, y]) => {
    const canvas = new OffscreenCanvas(60, 90).getContext('2d');
    canvas.drawImage(image, 0, 0, 60, 90);
    return [...canvas.getImageData(x, y, 1, 1).data].slice(0, 3);
  }, point);
}

/** Opens the first card. What it gives finds a point of the face on the screen. @param {Page} page */
async function openFirst(page) {
  await page.click('.tile');
  await page.waitForSelector('#shapes button');
  await page.waitForSelector('.stage.front img');
  const box = await page.locator('.stage.front').boundingBox();
  return (/** @type {number} */ x, /** @type {number} */ y) => [box.x + x * box.width / 60, box.y + y * box.height / 90];
}

/** @param {Page} page @param {number[]} from @param {number[]} to */
async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

pageTest('a save redraws the cards that changed, and no others', [], async (page, session) => {
  await becomes(async () => (await addresses(page)).length, 3);
  const before = await addresses(page);
  session.write('S.csv', SHEET.replace('Ogre', 'Troll'));
  await becomes(async () => (await addresses(page)).map((address, index) => address !== before[index]), [false, true, false]);
  assert.equal((await names(page))[1], 'Troll');
  assert.deepEqual(await colourAt(page, [20, 25]), [255, 0, 0]);
  session.write('deck.goblin', SOURCE.replace('= red', '= blue'));
  await becomes(() => colourAt(page, [20, 25]), [0, 0, 255]);
});

pageTest('on an error the last good cards stay, with the message at its shape', [], async (page, session) => {
  await openFirst(page);
  session.write('deck.goblin', SOURCE.replace('[name] [cost]', '[nmae]'));
  assert.match(await page.textContent('.callout'), /nmae/);
  assert.match(await page.textContent('#messages'), /deck\.goblin:19/);
  assert.equal(await page.getAttribute('.outline.error', 'points'), '5,50 55,50 55,60 5,60');
  assert.deepEqual(await colourAt(page, [20, 25]), [255, 0, 0]);
  session.write('deck.goblin', SOURCE);
  await page.waitForSelector('#messages', { state: 'hidden' });
  session.write('S.csv', SHEET.replace('Imp,1', 'Imp,one'));
  await page.waitForSelector('#messages');
  assert.deepEqual(await colourAt(page, [20, 25]), [255, 0, 0]);
});

pageTest('a click names the line, the values and the cells', [], async (page) => {
  const at = await openFirst(page);
  await page.mouse.click(...at(30, 55));
  await page.mouse.move(0, 0);
  assert.equal(await page.textContent('#inspector h2'), 'Rules');
  assert.equal(await page.textContent('#inspector .place'), 'deck.goblin:12');
  const rows = await page.locator('#inspector tr').allInnerTexts();
  for (const row of ['width\t50', 'name\tImp', 'cost\t1', 'text\t"[name] [cost]"= Imp 1']) assert.ok(rows.includes(row), `${row} in ${rows}`);
});

pageTest('a drag, a resize and the arrow keys change only their numbers, and can be undone', ['--edit'], async (page, session) => {
  const at = await openFirst(page);
  const source = () => session.read('deck.goblin');
  await drag(page, at(20, 25), at(25, 35));
  const moved = SOURCE.replace('x: 10', 'x: 15').replace('y: 20', 'y: 30');
  await becomes(source, moved);
  await becomes(() => page.getAttribute('.outline.chosen', 'points'), '15,30 35,30 35,40 15,40');
  await drag(page, at(35, 35), at(45, 35));
  await becomes(source, moved.replace('20mm', '30mm'));
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('ArrowLeft');
  await becomes(source, moved.replace('20mm', '30mm').replace('x: 15', 'x: 12'));
  await page.keyboard.press('Shift+ArrowDown');
  assert.match(await page.textContent('#notice:visible'), /`height: 5 \+ 5` on line 10 is not a plain number/);
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press('Control+z');
  await becomes(source, SOURCE);
});

pageTest('the choice stays with its shape, and Escape gives up a drag', ['--edit'], async (page, session) => {
  const at = await openFirst(page);
  await page.mouse.move(...at(20, 25));
  await page.mouse.down();
  await page.mouse.move(...at(30, 35));
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await page.mouse.click(...at(30, 55));
  assert.equal(session.read('deck.goblin'), SOURCE);
  session.write('deck.goblin', SOURCE.replace('  TextBox:', `${LINE}  TextBox:`));
  await becomes(() => page.locator('#shapes button').count(), 3);
  assert.ok(!(await page.locator('#shapes .chosen').allTextContents()).join().includes('Line'));
  await page.click('#shapes button');
  await page.click('#close');
  await openFirst(page);
  await page.keyboard.press('ArrowRight');
  await becomes(() => page.textContent('#card-name'), 'Ogre');
});

pageTest('the handle of a line moves its end', ['--edit'], async (page, session) => {
  const source = SOURCE.replace('  TextBox:', `${LINE}  TextBox:`);
  session.write('deck.goblin', source);
  const at = await openFirst(page);
  await page.click('#shapes button:has-text("Line")');
  await drag(page, at(40, 70), at(50, 65));
  await becomes(() => session.read('deck.goblin'), source.replace('x2: 40', 'x2: 50').replace('y2: 70', 'y2: 65'));
});

pageTest('a window that is too large to scroll gets every card', [], async (page, session) => {
  await page.setViewportSize({ width: 2900, height: 900 });
  session.write('deck.goblin', SOURCE.replace('height_mm: 90', 'height_mm: 10'));
  await becomes(() => page.locator('.tile').first().evaluate((tile) => tile.clientHeight < 100), true);
  session.write('S.csv', `name,cost\n${'Imp,1\n'.repeat(125)}`);
  await becomes(() => page.locator('.tile').count(), 125);
});

pageTest('without --edit a drag says why it does nothing', [], async (page, session) => {
  const at = await openFirst(page);
  await drag(page, at(20, 25), at(25, 35));
  assert.match(await page.textContent('#notice:visible'), /--edit/);
  assert.equal(session.read('deck.goblin'), SOURCE);
});

pageTest('a cell stays text', [], async (page, session) => {
  const cell = '<script>document.title="run"</script><img id=made src=x onerror=alert(1)>';
  session.write('S.csv', `name,cost\n"${cell.replaceAll('"', '""')}",1\nOgre,<b id=made>\n`);
  await becomes(async () => (await names(page))[0], cell);
  const at = await openFirst(page);
  await page.mouse.move(...at(30, 55));
  assert.ok((await page.textContent('#inspector')).includes(cell));
  assert.ok((await page.textContent('#messages')).includes('<b id=made>'));
  assert.equal(await page.locator('#made, body script').count(), 0);
  assert.notEqual(await page.title(), 'run');
});

pageTest('search, the order and the switches', [], async (page) => {
  await page.selectOption('#order', 'shrunk');
  await becomes(async () => (await names(page))[0], 'A very long name that must shrink');
  await page.fill('#search', 'OGR');
  assert.deepEqual(await names(page), ['Ogre']);
  await page.fill('#search', 'oger');
  await page.selectOption('#language', 'de');
  await becomes(() => names(page), ['Oger']);
  await page.fill('[name=ink]', 'lime');
  await page.keyboard.press('Enter');
  await becomes(() => colourAt(page, [20, 25]), [0, 255, 0]);
});

pageTest('bleed widens the face, and the rulers count its units', [], async (page) => {
  await openFirst(page);
  assert.ok((await page.locator('.stage.front .ruler text').allTextContents()).includes('90'));
  await page.check('[name=bleed]');
  await becomes(() => page.locator('.stage.front img').evaluate((image) => Math.round(96 * image.naturalWidth / image.naturalHeight)), 66);
});
