import { expect, test } from 'vitest';
import { puzzleAt } from '../../../../../src/games/solitaire/features/puzzles/puzzles.ts';
import { safeMove } from '../../../../../src/games/solitaire/rules/auto-moves.ts';
import { finishingMoves, startSolitaire } from '../../../../../src/games/solitaire/rules/rules.ts';
import { PHONE } from '../../../../../src/tools/browser/launch.js';
import { solveChecked } from '../../../../../src/tools/players/solitaire.ts';
import { useApp } from '../../../../support/app.js';
import { axeViolations } from '../../../../support/axe.js';
import { gameOf, movesOf, pileOf, playMoves, reload, whenSaved } from '../../../../support/page.js';
import { barOf, dialogOf, expectSaid, openFromMenu, press } from '../../../../support/screens.js';
import { FINISHING, NEARLY_WON, SLIPPED } from '../../../../support/solitaire-games.js';

const app = useApp();

const expectShown = (page, words) => expect.poll(() => dialogOf(page).innerText()).toMatch(words);

/** Plays on a dialog's own table, by keys. */
async function playByKeys(page, moves) {
  for (const [from, to] of moves) {
    await pileOf(dialogOf(page), from).getByRole('button').press('Space');
    await pileOf(dialogOf(page), to).getByRole('button').press('Space');
  }
}

test('a newcomer learns by keys, and the lessons leave no game behind', async () => {
  const page = await app.open('', PHONE);
  await press(page, 'Learn the one-player game');
  await expectShown(page, /1 of 6/);
  await page.keyboard.press('d');
  await expectShown(page, /Leave the stock/);
  expect(await axeViolations(page)).toEqual([]);
  for (const way of ['s1 w1 n1', 'cs ns', 'te', 'wn we ne', 'nc tn', 'wn cs tw tc t2']) {
    await playByKeys(page, way.split(' '));
    await expectShown(page, /Well done/);
    await press(dialogOf(page), /Next lesson|Play a game/);
  }
  await dialogOf(page).waitFor({ state: 'detached' });
  expect(await movesOf(page)).toEqual([]);
  await openFromMenu(page, 'Statistics');
  await expectShown(page, /Finish a game, and your figures/);
});

test('the lessons open again at the one that was left', async () => {
  const page = await app.open('', PHONE);
  await press(page, 'Learn the one-player game');
  await press(dialogOf(page), 'Skip');
  await whenSaved(page);
  await reload(page);
  await press(page, 'Learn the one-player game');
  await expectShown(page, /2 of 6/);
});

test('a loss is reviewed, tried again and finished, and its card says what helped', async () => {
  const page = await app.open('?deal=4', PHONE);
  await playMoves(page, SLIPPED.text);
  await press(barOf(page), 'Review');
  await expectShown(page, /Move 101 lost the game[^]+A mistake[^]+Move 100 of 101: could be won/);
  await expect.poll(() => dialogOf(page).locator('path[mark]').count()).toBe(2);
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('ArrowRight');
  await expectShown(page, /Move 101 of 101: lost/);
  await press(page, 'Better move');
  await expectShown(page, /of the better line/);
  await press(page, 'Try again');
  expect(await movesOf(page)).toEqual(NEARLY_WON.moves);

  await playMoves(page, FINISHING.moves.slice(NEARLY_WON.moves.length, -2).join(' '));
  await press(barOf(page), 'Finish');
  await barOf(page).getByText('You won!').waitFor();
  await expectSaid(
    page,
    /Par, in moves\s+\d+\s+Wins in a row\s+1[^]+help: 1 rewind[^]+Today’s deal/,
  );
  expect(await axeViolations(page)).toEqual([]);

  await openFromMenu(page, 'Statistics');
  await press(page, /Won with help/);
  await press(dialogOf(page), 'Review');
  await expectShown(page, /Every move kept the win/);
});

test('a solved puzzle stays solved', async () => {
  const { deal, moves } = puzzleAt(1);
  const start = startSolitaire(deal).replay(moves).log;
  const steps = start.replay(solveChecked(start).moves).log.steps.slice(moves.length + 1);
  const way = steps.filter(({ previous }) => !finishingMoves(previous.state).length);

  const page = await app.open('?deal=4', PHONE);
  await openFromMenu(page, 'Puzzles');
  await press(page, 'Play puzzle 1');
  await press(dialogOf(page), 'Hint');
  await expectShown(page, /Ask again/);
  await press(dialogOf(page), 'Hint');
  await expectShown(page, /This wins/);
  expect(await axeViolations(page)).toEqual([]);
  await playByKeys(
    page,
    way.map(({ move }) => move),
  );
  await expectShown(page, /Solved!/);
  await press(page, 'All puzzles');
  await expectShown(page, /solved 1 of 120/);
  await whenSaved(page);
  await reload(page);
  await openFromMenu(page, 'Puzzles');
  await expectShown(page, /solved 1 of 120[^]+Play puzzle 2/);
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

test('lessons, puzzles and the review have the game’s keys, marks and Look', async () => {
  const page = await app.open('?deal=4');
  const table = () => dialogOf(page).getByRole('group', { name: 'Card table' }).ariaSnapshot();
  /** U on a Russian keyboard. */
  const cyrillicUndo = () =>
    dialogOf(page).evaluate((dialog) =>
      dialog.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'г', code: 'KeyU', bubbles: true, composed: true }),
      ),
    );
  async function expectKeys(move) {
    await pileOf(dialogOf(page), 'd').waitFor();
    const before = await table();
    await move();
    await expect.poll(table).not.toBe(before);
    const after = await table();
    await page.keyboard.press('Control+z');
    await expect.poll(table).toBe(before);
    await page.keyboard.press('l');
    await page.getByRole('dialog', { name: 'Inside the piles' }).waitFor();
    await page.keyboard.press('Escape');
    await pileOf(dialogOf(page), 'd').waitFor();
    await page.keyboard.press('Control+Shift+z');
    await expect.poll(table).toBe(after);
    await cyrillicUndo();
    await expect.poll(table).toBe(before);
    expect(await dialogOf(page).locator('kc-card[wanted]').count()).toBeGreaterThan(0);
  }

  await playMoves(page, SLIPPED.text);
  await openFromMenu(page, 'Lessons');
  await expectKeys(() => playByKeys(page, ['s1']));
  await openFromMenu(page, 'Puzzles');
  await press(page, 'Play puzzle 1');
  const { deal, moves } = puzzleAt(1);
  await expectKeys(() =>
    playByKeys(page, solveChecked(startSolitaire(deal).replay(moves).log).moves.slice(0, 1)),
  );
  await openFromMenu(page, 'Review this game');
  await expectShown(page, /A mistake[^]+Move 100 of 101/);
  await expectKeys(() => page.keyboard.press('r'));
  expect(await movesOf(page)).toEqual(SLIPPED.moves);
});
