import { describe, expect, test } from 'vitest';
import { ANIMATED, DESKTOP, PHONE } from '../../../src/tools/browser/launch.js';
import { useHost } from '../../support/host.js';
import { fingerOf, mouseOf, pointOf } from '../../support/input.js';
import { gameOf, movesOf, playMoves } from '../../support/page.js';
import { barOf, buttonOf, dialogOf, setAttributes } from '../../support/screens.js';
import { SLIPPED } from '../../support/solitaire-games.js';
import {
  expectMoves,
  expectScreenToMatchLog,
  markedPiles,
  whenStill,
} from '../../support/table.js';

const host = useHost();
const { app } = host;

/** Two presses a tenth of a second apart by their own clock, however slowly they are delivered. */
async function pressTwice(page, place, kind, between = () => {}) {
  const point = await pointOf(page, place);
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const down of [true, false]) {
      const timestamp = start + clickCount / 10 + (down ? 0 : 0.03);
      await (kind === 'tap'
        ? session.send('Input.dispatchTouchEvent', {
            type: down ? 'touchStart' : 'touchEnd',
            touchPoints: down ? [point] : [],
            timestamp,
          })
        : session.send('Input.dispatchMouseEvent', {
            ...point,
            type: down ? 'mousePressed' : 'mouseReleased',
            button: 'left',
            clickCount,
            timestamp,
          }));
    }
    if (clickCount === 1) await between();
  }
  await whenStill(page);
}
const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };

const cdpOf = (page) => page.context().newCDPSession(page);

/** Taps by the page's own clock, 200 ms after the last unless told, however slow the machine is. */
async function hastyTapper(page) {
  const session = await cdpOf(page);
  let timestamp = Date.now() / 1000;
  return async (place, seconds = 0.2) => {
    const touchPoints = [await pointOf(page, place)];
    timestamp += seconds;
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    });
    await whenStill(page);
  };
}

test.each([
  ['click', DESKTOP],
  ['tap', PHONE],
])('a double %s acts once, except on the stock', async (kind, device) => {
  // The waste holds an Ace on an Ace.
  const page = await app.open('?deal=21', { ...device, ...ANIMATED });
  await playMoves(page, 'd d d');
  await whenStill(page);
  await pressTwice(page, 't', kind);
  await expectMoves(page, 'd d d t1');
  await pressTwice(page, 'd', kind);
  await expectMoves(page, 'd d d t1 d d');

  const dialog = dialogOf(page);
  await pressTwice(page, buttonOf(page, 'Menu'), kind, () => dialog.waitFor());
  expect(await dialog.count()).toBe(1);
});

test('a double click that closes a dialog does not reach the table', async () => {
  const page = await app.open('?deal=22');
  const ace = await pointOf(page, 'w');
  await page.keyboard.press('m');
  await dialogOf(page).waitFor();
  await pressTwice(page, ace, 'click');
  expect(await dialogOf(page).count()).toBe(0);
  expect(await movesOf(page)).toEqual([]);
});

test('in a long page a finger on a card moves the card, and elsewhere scrolls', async () => {
  const page = await app.open('?deal=17', PHONE);
  await page.evaluate(() => {
    document.body.style.padding = '100px 0 2000px';
    scrollTo(0, 100);
  });
  await whenStill(page);
  const finger = await fingerOf(page);
  await finger.drag('e', '4');
  await expectMoves(page, 'e4');
  expect(await page.evaluate(() => scrollY)).toBe(100);
  await finger.drag('3', '1');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
});

describe('an interrupted drag makes no move, drops no card, and the next one works', () => {
  async function interrupt(page, pointer, ways) {
    for (const way of ways) {
      await pointer.down('e');
      await pointer.moveTo('4');
      await expect.poll(() => markedPiles(page, 'over')).toEqual(['4']);
      await way();
      await expectScreenToMatchLog(page);
      expect(await movesOf(page)).toEqual([]);
    }
    await pointer.drag('e', '2');
    await expectMoves(page, 'e2');
  }

  test('by a second finger, or by the system', async () => {
    const page = await app.open('?deal=17', PHONE);
    const finger = await fingerOf(page);
    await interrupt(page, finger, [() => finger.addFinger('d').then(finger.up), finger.cancel]);
  });

  test('by Escape, by leaving the window, or by a release that is never heard', async () => {
    const page = await app.open('?deal=17', ANIMATED);
    const mouse = await mouseOf(page);
    await interrupt(page, mouse, [
      () => page.keyboard.press('Escape').then(mouse.up),
      () => mouse.moveTo({ x: -40, y: -40 }).then(mouse.up),
      () => page.mouse.move(5, 5),
    ]);
  });
});

test('a drag outlasts a change in the table’s size', async () => {
  const page = await app.open('?deal=17');
  const mouse = await mouseOf(page);
  await mouse.down('e');
  await mouse.moveTo('c');
  await gameOf(page).evaluate((game) => (game.style.height = '740px'));
  await whenStill(page);
  await mouse.moveTo('3');
  await mouse.up();
  await expectMoves(page, 'e3');
});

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
    await tap(buttonOf(barOf(page), 'Review'));
    await tap(buttonOf(barOf(page), 'Review'));
    expect(await dialogOf(page).count()).toBe(0);

    await setAttributes(page, { game: 'family', deal: 1, seats: 'Ann,Bob' });
    await page.keyboard.press('Tab');
    const cover = await pointOf(page, buttonOf(page, 'Show my cards'));
    await tap(cover, 0.7);
    await tap(cover);
    expect(await barOf(page).innerText()).not.toContain('Draw a card first');
    const draw = await pointOf(page, buttonOf(page, 'Draw'));
    await tap('d');
    await tap(draw);
    expect(await movesOf(page)).toEqual(['d']);
    // Whoever keeps tapping means it.
    await expect.poll(() => tap(draw).then(() => movesOf(page))).toEqual(['d', 'p']);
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
