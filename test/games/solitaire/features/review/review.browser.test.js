import { expect, test } from 'vitest';
import { PHONE } from '../../../../../src/tools/browser/launch.js';
import { useApp } from '../../../../support/app.js';
import { axeViolations } from '../../../../support/axe.js';
import { movesOf, playMoves } from '../../../../support/page.js';
import {
  barOf,
  dialogOf,
  expectSaid,
  openFromHome,
  openFromMenu,
  press,
} from '../../../../support/screens.js';
import { FINISHING, NEARLY_WON, SLIPPED } from '../../../../support/solitaire-games.js';
import { markedPiles } from '../../../../support/table.js';

const app = useApp();

const expectShown = (page, words) => expect.poll(() => dialogOf(page).innerText()).toMatch(words);

test('a loss is reviewed, tried again and finished, and its card says what helped', async () => {
  const page = await app.open('?deal=4', PHONE);
  await playMoves(page, SLIPPED.text);
  await press(barOf(page), 'Review');
  await expectShown(page, /Move 100 of 101: 100%[^]+Worst mistake: from 100% to 0%\s+Every card/);
  await expect.poll(() => dialogOf(page).locator('path[mark]').count()).toBe(2);
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('ArrowRight');
  await expectShown(page, /Move 101 of 101: 0%/);
  await press(page, 'Show me');
  await expectShown(page, /of the better line/);
  await press(page, 'Lesson: Plan the ending');
  await expectShown(page, /Nothing is hidden now/);
  await press(dialogOf(page), 'Done');
  await press(page, 'Try it');
  expect(await movesOf(page)).toEqual(NEARLY_WON.moves);
  await expectSaid(page, /^Better: /);
  const better = await markedPiles(page, 'hint');
  await page.keyboard.press('h');
  await expectSaid(page, /^This wins: /);
  expect([better.length, await markedPiles(page, 'hint')]).toEqual([2, better]);

  await playMoves(page, FINISHING.moves.slice(NEARLY_WON.moves.length, -2).join(' '));
  await press(barOf(page), 'Finish');
  await barOf(page).getByText('You won!').waitFor();
  await expectSaid(page, /Par, in moves\s+\d+\s+Wins in a row\s+1[^]+help: 1 hint and the review/);
  expect(await axeViolations(page)).toEqual([]);

  await openFromHome(page, 'Statistics');
  await expectShown(page, /Your progress\s+Mistakes a game: \d/);
  expect(await axeViolations(page)).toEqual([]);
  await press(page, /Won with help/);
  await press(dialogOf(page), 'Review');
  await expectShown(page, /Luck [+-]?\d+%, choices [+-]?\d+%/);
});

test('the review of a game in play warns first, and only once', async () => {
  const page = await app.open('?deal=4', PHONE);
  await openFromMenu(page, 'Review this game');
  await expectShown(page, /count as a win with help/);
  await press(page, 'Play on');
  await openFromMenu(page, 'Review this game');
  await press(page, 'Review it');
  await expectShown(page, /Well played/);
  await press(dialogOf(page), 'Done');
  await openFromMenu(page, 'Review this game');
  await expectShown(page, /Well played/);
});
