import { expect, test } from 'vitest';
import { parseCard } from '../../../../../src/core/cards.ts';
import { sourceOf } from '../../../../../src/core/rules.ts';
import { complete } from '../../../../../src/core/task.ts';
import { GoOutPresenter } from '../../../../../src/games/family/features/puzzles/presenter.ts';
import {
  MEDIUM_FROM,
  PUZZLES,
  gradeOfPuzzle,
  handOf,
} from '../../../../../src/games/family/features/puzzles/puzzles.ts';
import { isPlay } from '../../../../../src/games/family/rules/rules.ts';
import { familyJobs } from '../../../../../src/games/family/search/jobs.ts';
import { Words } from '../../../../../src/i18n/words.ts';
import {
  findFamilyPuzzles,
  punishesGreed,
} from '../../../../../src/tools/players/family-puzzles.ts';

const words = new Words();
const searcher = { run: async (job, input) => complete(familyJobs[job](input)) };

const open = (number, played = '') =>
  new GoOutPresenter(
    number,
    played,
    { searcher },
    {
      ...{ words, screen: { redraw() {}, shake() {} }, announcer: { announce() {} } },
      results: { additions: async () => [] },
      preferences: { values: {}, pace: () => 0 },
    },
  );

test('each puzzle is solved in as many plays as it says, and the harder ones not by whatever fits first', async () => {
  let mostPiles = 0;
  for (const [place, puzzle] of PUZZLES.entries()) {
    const presenter = open(place + 1);
    const way = await presenter.session.hint();
    for (const move of way) presenter.input.attempt({ from: sourceOf(move), to: move.at(-1) });
    const found = [presenter.solved, way.length, punishesGreed(handOf(puzzle).log)];
    expect(found, `puzzle ${place + 1}`).toEqual([true, puzzle.plays, puzzle.plays >= MEDIUM_FROM]);
    mostPiles = Math.max(
      mostPiles,
      way.filter((move) => parseCard(sourceOf(move)) === undefined).length,
    );
  }
  expect(mostPiles).toBeGreaterThanOrEqual(4);
});

test('there are 72, of different deals, rising from two plays through every grade', () => {
  const plays = PUZZLES.map((puzzle) => puzzle.plays);
  expect([new Set(PUZZLES.map(({ deal }) => deal)).size, plays[0]]).toEqual([72, 2]);
  expect(plays).toEqual(plays.toSorted((one, other) => one - other));
  expect([...new Set(plays.map((_, place) => gradeOfPuzzle(place + 1)))]).toEqual([
    'first',
    'easy',
    'medium',
    'hard',
  ]);
});

test('the finder finds a hard one again', () =>
  expect(findFamilyPuzzles([PUZZLES.at(-1).deal])).toEqual([PUZZLES.at(-1)]));

test('a wrong way is kept, cannot be ended or drawn out of, and is said to be lost', async () => {
  const { session } = open(30);
  for (let move; (move = session.scene.moves.find(isPlay));) session.play(move);
  const presenter = open(30, session.record.moves);
  expect(presenter.prompt.detail).toMatch(/^No play is left/);
  for (const key of 'ed') {
    presenter.input.handleKey(key);
    expect(presenter.remark.text).toMatch(/^This is a single turn/);
  }
  expect(await presenter.hint()).toEqual({ move: null, verdict: 'lost' });
  presenter.input.undo();
  expect(presenter.session.log.step.count).toBe(session.log.step.count - 1);
});
