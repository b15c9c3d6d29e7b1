import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCard } from '../../../../src/core/cards.ts';
import { CROSS, solitaire, stateAfter } from '../../../../src/games/solitaire/rules/rules.ts';
import { runFor } from '../../../../src/games/solitaire/rules/runs.ts';
import { wayFor } from '../../../../src/games/solitaire/search/way.ts';
import { soaked } from '../../../support/soak.js';

const EMPTY = Object.fromEntries([...'nwces1234td'].map((name) => [name, []]));
const crossOf = (...piles) => ({
  ...EMPTY,
  ...Object.fromEntries(piles.map((text, at) => [CROSS[at], text.split(' ').map(parseCard)])),
});
const keyOf = (state) => CROSS.map((name) => state[name].join()).join('|');

/** Up to five short runs, with ranks close enough to each other for them to help and hinder. */
const crosses = fc
  .array(fc.tuple(fc.nat(6), fc.integer({ min: 1, max: 4 })), { minLength: 3, maxLength: 5 })
  .filter((piles) => piles.length > 3 || piles[0][1] + piles[1][1] + piles[2][1] < 6)
  .map((piles) => {
    const used = Array(13).fill(0);
    const runs = piles.map(([first, length]) =>
      Array.from({ length }, (_, down) => (first - down + 13) % 13).map(
        (rank) => 13 * used[rank]++ + rank,
      ),
    );
    return { ...EMPTY, ...Object.fromEntries(runs.map((run, at) => [CROSS[at], run])) };
  })
  .filter((state) => CROSS.every((name) => state[name].every((card) => card < 52)));

/** By the rules alone: the fewest moves to every arrangement, unless there are more than `most`. */
function everyArrangement(start, most) {
  const distances = new Map([[keyOf(start), 0]]);
  const queue = [start];
  for (const state of queue) {
    if (queue.length > most) return undefined;
    const distance = distances.get(keyOf(state)) + 1;
    for (const move of solitaire.legalMoves(state).filter((one) => CROSS.includes(one[1]))) {
      const next = stateAfter(state, move);
      if (distances.has(keyOf(next))) continue;
      distances.set(keyOf(next), distance);
      queue.push(next);
    }
  }
  return distances;
}

test('a run moves exactly when an exhaustive search can move it, and in as few moves', () => {
  const seen = { moved: 0, refused: 0 };
  const property = fc.property(crosses, (state) => {
    const distances = everyArrangement(state, soaked(500));
    fc.pre(distances !== undefined);
    const runs = CROSS.flatMap((from) =>
      CROSS.flatMap((to) => [2, 3, 4].flatMap((held) => runFor(state, from, to, held) ?? [])),
    );
    for (const run of new Map(runs.map((one) => [JSON.stringify(one), one])).values()) {
      const { from, to, count } = run;
      const moved = [...state[to], ...state[from].slice(-count)];
      const goal = keyOf({ ...state, [from]: state[from].slice(0, -count), [to]: moved });
      const way = wayFor(state, run);
      seen[distances.has(goal) ? 'moved' : 'refused']++;
      if (!distances.has(goal)) expect(way).toBe('impossible');
      else
        expect([keyOf(way.reduce(stateAfter, state)), way.length]).toEqual([
          goal,
          distances.get(goal),
        ]);
    }
  });
  fc.assert(property, { seed: 21, numRuns: soaked(40) });
  expect(Math.min(seen.moved, seen.refused)).toBeGreaterThan(30);
});

test('a card takes the run that fits it, and a space the cards that were held', () => {
  const state = crossOf('9C 8C 7C', 'TD', '8D');
  expect(runFor(state, 'n', 'w')).toEqual({ from: 'n', to: 'w', count: 3 });
  expect(runFor(state, 'n', 'e', 2)).toEqual({ from: 'n', to: 'e', count: 2 });
  expect(['c', 'e', '1', 'n'].flatMap((to) => runFor(state, 'n', to) ?? [])).toEqual([]);
});

test('another pile steps aside to make a space, and comes back', () => {
  const state = crossOf('9C 8C', 'TD', '4D', '5S', 'QH');
  expect(wayFor(state, runFor(state, 'n', 'w'))).toEqual(['ce', 'nc', 'nw', 'cw', 'ec']);
});

test('a search that gives up does not say that there is no way', () => {
  const state = crossOf('9C 8C 7C 6C', 'TD');
  const run = runFor(state, 'n', 'w');
  expect(wayFor(state, run, 10)).toBe('tooLong');
  expect(wayFor(state, run)).toHaveLength(7);
});
