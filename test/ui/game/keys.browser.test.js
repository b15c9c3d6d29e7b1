import { describe, expect, test } from 'vitest';
import { ANIMATED } from '../../../src/tools/browser/launch.js';
import { useApp } from '../../support/app.js';
import { movesOf, playMoves, stateOf } from '../../support/page.js';
import { buttonOf, dialogOf, expectSaid, partOf, setAttributes } from '../../support/screens.js';
import { LONG_PILES, SLIPPED } from '../../support/solitaire-games.js';
import { expectMoves, expectScreenToMatchLog, markedPiles } from '../../support/table.js';

const app = useApp();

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
  await buttonOf(page, 'Review').focus();
  await page.keyboard.press('n');
  await expect.poll(() => movesOf(page)).toEqual([]);
  await ringed.waitFor();
});

describe('keys and focus', () => {
  test('letters with Ctrl, Alt or Cmd are left to the browser', async () => {
    const page = await app.open('?deal=1');
    for (const modifier of ['Control', 'Alt', 'Meta']) await page.keyboard.press(`${modifier}+d`);
    await page.keyboard.press('Shift+D');
    expect(await movesOf(page)).toEqual(['d']);
  });

  test('a move is announced once', async () => {
    const page = await app.open('?deal=1');
    await page.keyboard.press('d');
    await page.keyboard.press('l');
    await page.keyboard.press('Escape');
    expect(await page.getByRole('log').getByRole('paragraph').allTextContents()).toEqual([
      'Turned 6 of hearts. 46 left.',
    ]);
  });
});

describe('keys, with no click first', () => {
  const pressing = (page) => async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  const focused = (page) => page.locator('kc-pile:focus-within').getAttribute('pile');

  /** Walks by arrows to a pile of the grid, from wherever the focus is. */
  async function walkTo(page, name) {
    const place = '1n2wce3s4'.indexOf(name);
    await pressing(page)(
      `ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowUp ArrowUp ArrowUp${' ArrowRight'.repeat(place % 3)}${' ArrowDown'.repeat(place / 3)}`,
    );
    expect(await focused(page)).toBe(name);
  }

  test('D turns, U undoes, R redoes, H hints, and N deals but keeps the game', async () => {
    const page = await app.open('?deal=4');
    const press = pressing(page);
    await press('d D d u u r Control+d Control+u');
    await expectMoves(page, 'd d');
    await press('u u h');
    await expectSaid(page, /This wins/);
    await press('d n');
    await expectSaid(page, /unfinished game is kept/);
    expect((await stateOf(page)).deal).not.toBe(4);
    await buttonOf(page, 'Go back').click();
    await expect.poll(() => stateOf(page)).toMatchObject({ deal: 4, moves: ['d'] });
  });

  test('arrows reach every pile, Enter taps, Space picks up, and Escape puts back', async () => {
    const page = await app.open('?deal=17');
    const press = pressing(page);
    await walkTo(page, '1');
    const reached = new Set();
    for (const way of 'Right Right Down Left Left Down Right Right Down Left'.split(' ')) {
      await press(`Arrow${way}`);
      reached.add(await focused(page));
    }
    expect([...reached].sort()).toEqual([...'234cdenstw']);

    await walkTo(page, 'e');
    await press('Space');
    await expect.poll(() => markedPiles(page, 'lifted')).toEqual(['e']);
    await press('Escape');
    await expect.poll(() => markedPiles(page, 'lifted')).toEqual([]);
    await press('Space ArrowDown Enter');
    await expectMoves(page, 'e4');
    await walkTo(page, 'n');
    await press('Enter');
    await expectMoves(page, 'e4 n4');
  });

  test('Enter on a button presses only that button', async () => {
    const page = await app.open('?deal=1');
    await playMoves(page, 'd d');
    await buttonOf(page, 'Undo').focus();
    await page.keyboard.press('Enter');
    await expectMoves(page, 'd');
  });
});
