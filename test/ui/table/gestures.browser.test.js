import { describe, expect, test } from 'vitest';
import { useApp } from '../../support/app.js';
import { ANIMATED, DESKTOP, PHONE } from '../../../src/tools/browser/launch.js';
import { fingerOf, mouseOf, pointOf } from '../../support/input.js';
import {
  gameOf,
  movesOf,
  pileOf,
  playMoves,
  reload,
  stateOf,
  whenSaved,
} from '../../support/page.js';
import { barOf, buttonOf, dialogOf, expectSaid } from '../../support/screens.js';
import { FINISHING, FINISH_LENGTH, LONG_PILES } from '../../support/solitaire-games.js';
import { expectMoves, expectScreenToMatchLog, holdTime, markedPiles } from '../../support/table.js';
import { numberOf, pilesAfter, whenStill } from '../../support/table.js';

const app = useApp();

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

describe('while the game finishes itself', () => {
  async function midFinish() {
    const page = await app.open(`?deal=${FINISHING.deal}`);
    const pass = await holdTime(page);
    await playMoves(page, FINISHING.text);
    await pass(500);
    const moves = await movesOf(page);
    expect(moves.length).toBeGreaterThan(FINISHING.moves.length);
    expect(moves.length).toBeLessThan(FINISHING.moves.length + FINISH_LENGTH);
    return { page, pass, moves };
  }

  test('Undo stops it, and New leaves none of its moves to the next deal', async () => {
    const { page, pass, moves } = await midFinish();
    await page.keyboard.press('u');
    await pass(1000);
    expect(await movesOf(page)).toEqual(moves.slice(0, -1));
    await expectScreenToMatchLog(page);

    await playMoves(page, moves.at(-1));
    await page.keyboard.press('n');
    await expectMoves(page, '');
    await pass(1000);
    expect(await movesOf(page)).toEqual([]);
    await expectScreenToMatchLog(page);
  });

  test('a dragged card is let go, and all 52 get home', async () => {
    const { page, pass, moves } = await midFinish();
    const state = pilesAfter(FINISHING.deal, moves);
    const mouse = await mouseOf(page);
    await mouse.down([...'nwces'].find((name) => state[name].length));
    await mouse.moveTo('d');
    await page.locator('kc-card.held').waitFor();
    await pass(300);
    await mouse.up();
    await page.clock.resume();
    await expectSaid(page, /You won/);
    expect(await movesOf(page)).toHaveLength(FINISHING.moves.length + FINISH_LENGTH);
    await page.keyboard.press('u');
    await expectScreenToMatchLog(page);
  });
});

test('undo gets past the finish, and a second win is the same one result', async () => {
  const page = await app.open(`?deal=${FINISHING.deal}`, PHONE);
  await gameOf(page).evaluate((game) => {
    window.results = [];
    game.addEventListener('kc-end', ({ detail }) => window.results.push(detail.saved));
  });
  const pass = await holdTime(page);
  const playToWin = async (text) => {
    await playMoves(page, text);
    while ((await stateOf(page)).status !== 'won') await pass(200);
  };
  await playToWin(FINISHING.text);
  const won = await movesOf(page);
  for (let count = 0; count < 10; count++) await page.keyboard.press('u');
  await pass(2000);
  expect(await movesOf(page)).toEqual(won.slice(0, -10));

  await playToWin(won.at(-10));
  const [first, second] = await page.evaluate(() => window.results);
  expect(second).toMatchObject({ id: first.id, result: first.result });
  await page.clock.resume();
  await whenSaved(page);
  await reload(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await expectSaid(page, /You won/);
  await expectScreenToMatchLog(page);
});

test('holding U to the deal, then R to the end, leaves the screen matching the log', async () => {
  const page = await app.open(`?deal=${LONG_PILES.deal}`, ANIMATED);
  const moves = LONG_PILES.moves.slice(0, 30);
  await playMoves(page, moves.join(' '));
  for (const [key, text] of [
    ['u', ''],
    ['r', moves.join(' ')],
  ]) {
    for (let count = 0; count < moves.length + 2; count++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expectMoves(page, text);
    await expectScreenToMatchLog(page);
  }
});

test('a hint that is overtaken by a move is never shown', async () => {
  const page = await app.open('?deal=4');
  // The worker's answer is kept in the post until the player has moved.
  await page.evaluate(() => {
    window.Worker = class extends Worker {
      set onmessage(handle) {
        super.onmessage = (event) => (window.deliver = () => handle(event));
      }
    };
  });
  await page.keyboard.press('h');
  await page.waitForFunction(() => window.deliver);
  await expectSaid(page, /Thinking/);
  await page.keyboard.press('d');
  await expectMoves(page, 'd');
  await page.evaluate(() => window.deliver());
  await whenStill(page);
  expect(await barOf(page).innerText()).not.toMatch(/Thinking|wins/);
  expect(await markedPiles(page, 'hint')).toEqual([]);
});

test('at 320 px every card of a 13-card pile and of the waste can be identified', async () => {
  const page = await app.open(`?deal=${LONG_PILES.deal}`, {
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  await playMoves(page, LONG_PILES.text);
  await expectScreenToMatchLog(page);
  const { c, t } = pilesAfter(LONG_PILES.deal, (await stateOf(page)).moves);
  expect(c).toHaveLength(13);
  expect(await pileOf(page, 'c').getByRole('button').getAttribute('aria-label')).toMatch(
    /^Centre:(.*? of \w+){13}$/,
  );

  await buttonOf(page, 'Look').tap();
  await dialogOf(page).waitFor();
  for (const [name, pile] of Object.entries({ Centre: c, Waste: t })) {
    const cards = page.locator(`dt:text-is("${name}") + dd kc-card`);
    const readable = await cards.evaluateAll((all) =>
      all.flatMap((card) => {
        card.scrollIntoView({ block: 'center' });
        const { x, y, width, right } = card.getBoundingClientRect();
        const onIndex = card.getRootNode().elementFromPoint(x + width * 0.22, y + width * 0.2);
        return onIndex === card && right <= innerWidth ? [card.card] : [];
      }),
    );
    expect(readable).toEqual(pile.map(numberOf));
  }
});
