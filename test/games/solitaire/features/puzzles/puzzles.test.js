import { expect, test } from 'vitest';
import { settingsToTake } from '../../../../../src/features/backup/after-import.ts';
import list from '../../../../../src/games/solitaire/features/puzzles/list.json';
import {
  PUZZLE_COUNT,
  dealOfPuzzle,
} from '../../../../../src/games/solitaire/features/puzzles/puzzles.ts';
import {
  gradeOfPuzzle,
  puzzleAt,
} from '../../../../../src/games/solitaire/features/puzzles/puzzles.ts';
import { startSolitaire } from '../../../../../src/games/solitaire/rules/rules.ts';
import { findPuzzle, punishesHaste } from '../../../../../src/tools/players/puzzles.ts';
import { solveChecked } from '../../../../../src/tools/players/solitaire.ts';
import { range } from '../../../../support/search.js';

const NUMBERS = range(1, PUZZLE_COUNT);

test('each of 120 puzzles hides nothing, can be won, and is lost by sending cards home', () => {
  expect(new Set(NUMBERS.map(dealOfPuzzle)).size).toBeGreaterThanOrEqual(120);
  for (const number of NUMBERS) {
    const { deal, moves } = puzzleAt(number);
    const game = startSolitaire(deal).replay(moves).log;
    const found = [deal, game.state.d, solveChecked(game).verdict, punishesHaste(game)];
    expect(found, `puzzle ${number}`).toEqual([dealOfPuzzle(number), [], 'won', true]);
  }
});

test('they rise in narrowness, through every grade', () => {
  const narrowness = Object.values(list);
  expect(narrowness).toEqual(narrowness.toSorted((one, other) => one - other));
  expect([...new Set(NUMBERS.map(gradeOfPuzzle))]).toEqual(['easy', 'medium', 'hard']);
});

test.each([1, 60, 120])('the finder finds puzzle %i again', (number) => {
  const { game, narrowness } = findPuzzle(dealOfPuzzle(number));
  expect(game.moves).toEqual(puzzleAt(number).moves);
  expect(narrowness).toBeCloseTo(Object.values(list)[number - 1], 0);
});

test('a backup adds to the puzzles solved, whether or not its settings are wanted', () => {
  const ours = { felt: 'green', solvedPuzzles: [1, 2] };
  const theirs = { felt: 'blue', solvedPuzzles: [2, 3] };
  expect(settingsToTake(ours, theirs, false)).toEqual({ solvedPuzzles: [1, 2, 3] });
  expect(settingsToTake(ours, theirs, true)).toEqual({ felt: 'blue', solvedPuzzles: [1, 2, 3] });
});
