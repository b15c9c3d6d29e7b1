// Input that is not quite what the designer had in mind, and screens that are not either.
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { PHONE } from '../../../src/tools/browser/launch.js';
import { useHost } from '../../support/host.js';
import { fingerOf, mouseOf, pointOf } from '../../support/input.js';
import { gameOf, movesOf, pileOf, playMoves, whenSaved } from '../../support/page.js';
import { barOf, buttonOf, dialogOf, expectSaid, partOf } from '../../support/screens.js';
import { setAttributes } from '../../support/screens.js';
import { SLIPPED } from '../../support/solitaire-games.js';
import { expectMoves, whenStill } from '../../support/table.js';

const host = useHost();
const { app } = host;
const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };

const cdpOf = (page) => page.context().newCDPSession(page);
const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const meet = (one, other) =>
  Math.min(one.right, other.right) > Math.max(one.left, other.left) &&
  Math.min(one.bottom, other.bottom) > Math.max(one.top, other.top);

/** Taps by the page's own clock, 200 ms after the last, however slow the machine is. */
async function hastyTapper(page) {
  const session = await cdpOf(page);
  let timestamp = Date.now() / 1000;
  return async (place) => {
    const touchPoints = [await pointOf(page, place)];
    timestamp += 0.2;
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    });
    await whenStill(page);
  };
}

describe('a finger', () => {
  test('taps though it slides, or while a thumb rests on the edge; holding spreads', async () => {
    const page = await app.open('?deal=1', PHONE);
    const finger = await fingerOf(page);
    const centre = await pointOf(page, 'c');
    await finger.drag(centre, { x: centre.x + 9, y: centre.y + 12 });
    await expectMoves(page, 'cn');

    await finger.down('n');
    await expect.poll(() => page.locator('.spread kc-card').count()).toBe(2);
    await finger.up();
    await page.locator('.spread').waitFor({ state: 'detached' });

    await finger.down({ x: 2, y: 400 });
    await finger.addFinger('d');
    await finger.up();
    await expectMoves(page, 'cn d');
  });

  test('presses nothing that has just appeared or changed under it', async () => {
    const page = await app.open('?deal=4', SMALL);
    const tap = await hastyTapper(page);
    await playMoves(page, SLIPPED.moves.slice(0, -1).join(' '));
    await tap('d');
    await playMoves(page, SLIPPED.moves.at(-1));
    await tap(buttonOf(barOf(page), 'Undo'));
    await tap(buttonOf(barOf(page), 'Undo'));
    expect(await movesOf(page)).toEqual(SLIPPED.moves);

    await setAttributes(page, { game: 'family', deal: 1, seats: 'Ann,Bob' });
    await page.keyboard.press('Tab');
    const cover = await pointOf(page, buttonOf(page, 'Show my cards'));
    const later = await hastyTapper(await page.waitForTimeout(700).then(() => page));
    await later(cover);
    await later(cover);
    expect(await barOf(page).innerText()).not.toContain('Draw a card first');
    const draw = await pointOf(page, buttonOf(page, 'Draw'));
    await later('d');
    await later(draw);
    expect(await movesOf(page)).toEqual(['d']);
    // Whoever keeps tapping means it.
    await expect.poll(() => later(draw).then(() => movesOf(page))).toEqual(['d', 'p']);
  });
});

test('a dragged card stays under the mouse, with text selected and the page scrolling', async () => {
  const page = await host.open('<p>Words</p><kc-game deal="1"></kc-game><p style="height:3000px">');
  await page.keyboard.press('Control+a');
  const mouse = await mouseOf(page);
  const centre = await pointOf(page, 'c');
  await mouse.down(centre);
  const aim = { x: centre.x, y: centre.y - 40 };
  await mouse.moveTo(aim);
  const north = await pointOf(page, 'n');
  await page.evaluate(() => scrollBy(0, 30));
  await whenStill(page);
  expect((await pointOf(page, page.locator('kc-card.held'))).y).toBeCloseTo(aim.y, -0.5);
  await mouse.moveTo({ x: north.x, y: north.y - 30 });
  await mouse.up();
  await expectMoves(page, 'cn');
});

test('keys: the usual undo and redo, another alphabet, and Escape in a composition', async () => {
  const page = await app.open('?deal=1');
  const send = (init) =>
    partOf(page, 'felt').dispatchEvent('keydown', { bubbles: true, composed: true, ...init });
  // The D key of the Hindi and the Thai layouts, and the Thai U.
  for (const key of ['\u094d', '\u0e01', '\u094d']) await send({ key, code: 'KeyD' });
  await send({ key: '\u0e35', code: 'KeyU' });
  expect(await movesOf(page)).toEqual(['d', 'd']);
  for (const [keys, count] of [
    ['Control+z', 1],
    ['Meta+z', 0],
    ['Control+y', 1],
    ['Meta+Shift+Z', 2],
  ]) {
    await page.keyboard.press(keys);
    expect(await movesOf(page), keys).toHaveLength(count);
  }

  await page.keyboard.press('m');
  await dialogOf(page).waitFor();
  await send({ key: 'Escape', isComposing: true });
  expect(await dialogOf(page).count()).toBe(1);
  await send({ key: 'Escape' });
  await dialogOf(page).waitFor({ state: 'detached' });
});

test('the focus is in sight after the first screen, and after a result', async () => {
  const page = await app.open('');
  const ringed = page.locator('kc-pile button:focus-visible');
  await buttonOf(page, /^Solitaire/).press('Enter');
  await ringed.waitFor();
  await setAttributes(page, { deal: 4 });
  await playMoves(page, SLIPPED.text);
  await buttonOf(page, 'New deal').press('Enter');
  await expect.poll(() => movesOf(page)).toEqual([]);
  await ringed.waitFor();
});

test('a tap on the card that a hint lights follows the hint', async () => {
  const page = await app.open('?deal=4');
  // Follows the hints up to one that is not where a tap would send the card.
  const move = await gameOf(page).evaluate(async (game) => {
    for (;;) {
      const { move } = await game.hint();
      const { moves } = game.shadowRoot.querySelector('kc-table').scene;
      if (moves.find((other) => other[0] === move[0]) !== move) return move;
      game.play(move);
    }
  });
  await pileOf(page, move[0]).click();
  expect((await movesOf(page)).at(-1)).toBe(move);
});

describe('the screen', () => {
  async function expectAllInSight(page) {
    await whenStill(page);
    const { width, height } = page.viewportSize();
    const boxes = await boxesOf(page.locator('kc-pile, [part~="button"]'));
    const astray = ({ left, top, right, bottom }) =>
      Math.min(left, top) < -1 || right > width + 1 || bottom > height + 1;
    expect(boxes.filter(astray)).toEqual([]);
  }

  test('fits half a phone, and text of twice the size', async () => {
    const page = await app.open('?deal=1', PHONE);
    for (const [width, height] of [
      [412, 400],
      [360, 300],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await expectAllInSight(page);
    }
    const sizes = () =>
      page
        .locator('[part~="tool"], [part~="message"] p, .counts, .tag')
        .evaluateAll((all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize)));
    const before = await sizes();
    await (await cdpOf(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    const leastGrowth = async () =>
      Math.min(...(await sizes()).map((size, at) => size / before[at]));
    await expect.poll(leastGrowth).toBeGreaterThan(1.75);
    await expectAllInSight(page);
  });

  test('keeps its cards’ colours in a forced dark mode', async () => {
    const page = await app.open('?deal=1', { colorScheme: 'dark' });
    await (await cdpOf(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
    const { channels } = await sharp(await pileOf(page, 'w').screenshot()).stats();
    expect(channels[0].mean).toBeGreaterThan(180);
    expect(channels[0].min).toBeLessThan(50);
  });

  test('has a place for each voice, none on a card, and a notice leaves by itself', async () => {
    const page = await app.open('?deal=4', SMALL);
    await page.clock.install();
    const piles = await boxesOf(page.locator('kc-pile'));
    const table = await boxesOf(partOf(page, 'table'));
    async function expectClear() {
      const messages = await boxesOf(partOf(page, 'message'));
      expect(messages.filter((one) => piles.some((pile) => meet(one, pile)))).toEqual([]);
      expect(await boxesOf(partOf(page, 'table'))).toEqual(table);
    }
    await gameOf(page).evaluate((game) => game.notify({ text: 'Tea is ready.' }));
    await expectSaid(page, /Tea is ready[^]*Fill the four corners/);
    await expectClear();
    await page.clock.runFor(15_000);
    await expect.poll(() => barOf(page).innerText()).not.toContain('Tea');
    await playMoves(page, SLIPPED.text);
    await expectSaid(page, /This game is lost/);
    await expectClear();
  });
});

test('after a break the first screen offers to go on, though not after a reload', async () => {
  const page = await app.open('?deal=4');
  await playMoves(page, 'd d');
  await whenSaved(page);
  await page.addInitScript((tomorrow) => (Date.now = () => tomorrow), Date.now() + 86_400_000);
  await page.goto(app.site.url);
  await buttonOf(page, /Play today’s deal/).waitFor();
  await buttonOf(page, /Go on\s+Solitaire, deal 4, 2 moves/).click();
  await page.reload();
  await pileOf(page, 'd').click();
  await expectMoves(page, 'd d d');
});
