import { expect, test } from 'vitest';
import { PHONE } from '../../../../../src/tools/browser/launch.js';
import { useApp } from '../../../../support/app.js';
import { axeViolations } from '../../../../support/axe.js';
import { movesOf, playMoves } from '../../../../support/page.js';
import { barOf, dialogOf, expectSaid, openFromHome, press } from '../../../../support/screens.js';
import { FINISHING, NEARLY_WON, SLIPPED } from '../../../../support/solitaire-games.js';

const app = useApp();

const expectShown = (page, words) => expect.poll(() => dialogOf(page).innerText()).toMatch(words);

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

  await openFromHome(page, 'Statistics');
  await press(page, /Won with help/);
  await press(dialogOf(page), 'Review');
  await expectShown(page, /Every move kept the win/);
});
