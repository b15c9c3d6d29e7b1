import { expect, test } from 'vitest';
import { Log } from '../../../../../src/core/log.ts';
import { settingsToTake } from '../../../../../src/features/backup/after-import.ts';
import { keyCards } from '../../../../../src/games/solitaire/features/puzzles/key-cards.ts';
import list from '../../../../../src/games/solitaire/features/puzzles/list.json';
import {
  PUZZLE_COUNT,
  dealOfPuzzle,
} from '../../../../../src/games/solitaire/features/puzzles/puzzles.ts';
import {
  gradeOfPuzzle,
  puzzleAt,
} from '../../../../../src/games/solitaire/features/puzzles/puzzles.ts';
import {
  CROSS,
  solitaire,
  startSolitaire,
} from '../../../../../src/games/solitaire/rules/rules.ts';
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

test('a solved puzzle names cards that could have gone home, and that were built on', () => {
  for (const number of NUMBERS.filter((one) => one % 4 === 0)) {
    const { deal, moves } = puzzleAt(number);
    const start = Log.start(solitaire, startSolitaire(deal).replay(moves).log.state);
    const { log } = start.replay(solveChecked(start).moves);
    const cards = keyCards(log);
    expect(cards.length, `puzzle ${number}`).toBeGreaterThan(0);
    const covers = (card) => (state) => CROSS.some((name) => state[name].at(-2) === card);
    const states = log.steps.map(({ state }) => state);
    expect(cards.filter((card) => !states.some(covers(card)))).toEqual([]);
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
