import { describe, expect, test } from 'vitest';
import { safeMove } from '../../../../src/games/solitaire/rules/auto-moves.ts';
import { startSolitaire } from '../../../../src/games/solitaire/rules/rules.ts';
import { PHONE } from '../../../../src/tools/browser/launch.js';
import { useApp } from '../../../support/app.js';
import { mouseOf } from '../../../support/input.js';
import { gameOf, movesOf, playMoves, reload, stateOf, whenSaved } from '../../../support/page.js';
import { expectSaid } from '../../../support/screens.js';
import { FINISHING, FINISH_LENGTH, NEARLY_WON } from '../../../support/solitaire-games.js';
import {
  expectMoves,
  expectScreenToMatchLog,
  holdTime,
  pilesAfter,
} from '../../../support/table.js';

const app = useApp();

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

test('a key sends a spare card home after it and one undo takes both back, unlike the API', async () => {
  const page = await app.open('?deal=4');
  const { steps } = startSolitaire(4).replay(NEARLY_WON.moves).log;
  const { count } = steps.find(({ move, state }) => move === 'd' && safeMove(state)).previous;
  await playMoves(page, NEARLY_WON.moves.slice(0, count).join(' '));
  await page.keyboard.press('d');
  await expect.poll(async () => (await movesOf(page)).length).toBe(count + 2);
  await page.keyboard.press('u');
  expect(await movesOf(page)).toHaveLength(count);
  await page.keyboard.press('r');
  await gameOf(page).evaluate((game) => game.undo());
  expect(await movesOf(page)).toHaveLength(count + 1);
});
