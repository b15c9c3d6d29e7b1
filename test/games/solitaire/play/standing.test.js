import { expect, test } from 'vitest';
import { blankRecord } from '../../../../src/core/record.ts';
import { standingOf } from '../../../../src/games/solitaire/play/standing.ts';

let now = 0;
const game = (grade, status, elapsed, aided = false) => ({
  ...blankRecord(1, ++now),
  game: 'solitaire',
  moves: 'd',
  grade,
  result: status && { status, at: now, elapsed, aided, moveCount: 1 },
});

test('a streak ends at a loss or a game left, and a run at another grade', () => {
  const earlier = [game('easy', 'won', 50), game('easy'), game('hard', 'won', 10)];
  const aided = game('easy', 'won', 20, true);
  const win = game('easy', 'won', 40);
  expect(standingOf(win, [...earlier, aided, win])).toEqual({
    streak: 3,
    runAtGrade: 2,
    bestTime: 50,
  });
  const lost = game('easy', 'lost', 5);
  expect(standingOf(game('medium', 'won', 9), [win, lost])).toEqual({ streak: 1, runAtGrade: 1 });
});
