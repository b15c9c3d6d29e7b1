import { expect, test } from 'vitest';
import { puzzleAt } from '../../../src/games/solitaire/features/puzzles/puzzles.ts';
import { startSolitaire } from '../../../src/games/solitaire/rules/rules.ts';
import { solveChecked } from '../../../src/tools/players/solitaire.ts';
import { useApp } from '../../support/app.js';
import { movesOf, pileOf, playMoves } from '../../support/page.js';
import { dialogOf, openFromHome, openFromMenu, press } from '../../support/screens.js';
import { SLIPPED } from '../../support/solitaire-games.js';
import { expectShown, playByKeys } from '../../support/table-dialog.js';

const app = useApp();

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
  await openFromHome(page, 'Lessons');
  await expectKeys(() => playByKeys(page, ['s1']));
  await openFromHome(page, 'Puzzles');
  await press(page, 'Play puzzle 1');
  const { deal, moves } = puzzleAt(1);
  await expectKeys(() =>
    playByKeys(page, solveChecked(startSolitaire(deal).replay(moves).log).moves.slice(0, 1)),
  );
  await openFromMenu(page, 'Review this game');
  await expectShown(page, /Move 100 of 101[^]+Worst mistake/);
  await expectKeys(() => page.keyboard.press('r'));
  expect(await movesOf(page)).toEqual(SLIPPED.moves);
});
