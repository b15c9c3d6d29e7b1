import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../../../src/core/shuffle.ts';
import { listedDeals } from '../../../../src/games/solitaire/rules/deal-list.ts';
import { isWon, solitaire } from '../../../../src/games/solitaire/rules/rules.ts';
import { Adviser } from '../../../../src/games/solitaire/play/adviser.ts';
import { PLAYERS } from '../../../../src/tools/players/solitaire.ts';
import { readDealLines } from '../../../support/data.js';
import { soaked } from '../../../support/soak.js';
import { SLIPPED } from '../../../support/solitaire-games.js';
import { localSearcher, positionOf } from '../../../support/solitaire-session.js';

const list = readFileSync(new URL('../../../../src/games/solitaire/deals.bin', import.meta.url));
const { signal } = new AbortController();
const after = (state, move) => solitaire.play(state, move).state;

/** Plays each hint's move until there is none, and fails if a position comes twice. */
async function follow(adviser, start, natural = false) {
  const seen = new Set();
  const verdicts = new Set();
  for (let state = start; ;) {
    expect(seen.has(JSON.stringify(state))).toBe(false);
    seen.add(JSON.stringify(state));
    const { verdict, line } = await adviser.advise(state, signal, natural);
    verdicts.add(verdict);
    if (!line.length) return { state, verdict, verdicts: [...verdicts] };
    state = after(state, line[0]);
  }
}

test.each(['easy', 'medium', 'hard'])('hints win %s deals, with one search each', async (grade) => {
  const deals = listedDeals(list, grade);
  for (const share of [0, 0.3, 0.6]) {
    const searcher = localSearcher();
    const deal = deals[Math.floor(share * deals.length)];
    const { state, verdicts } = await follow(new Adviser(searcher, true), positionOf(deal));
    expect({ deal, won: isWon(state), verdicts }).toEqual({ deal, won: true, verdicts: ['won'] });
    expect(searcher.asked).toHaveLength(1);
  }
});

test.each(['easy', 'medium', 'hard'])('natural hints win %s deals too', async (grade) => {
  for (const deal of shuffled(listedDeals(list, grade), seededRandom(1)).slice(0, soaked(1))) {
    const adviser = new Adviser(localSearcher(), true);
    const { state, verdicts } = await follow(adviser, positionOf(deal), true);
    expect({ deal, won: isWon(state), verdicts }).toEqual({ deal, won: true, verdicts: ['won'] });
  }
});

test('a natural hint is the fair player’s turn, for as long as that wins', async () => {
  const deal = listedDeals(list, 'easy').find((one) => isWon(PLAYERS.fair(one).state));
  const adviser = new Adviser(localSearcher(), true);
  const { steps } = PLAYERS.fair(deal);
  for (const { previous, move } of steps.slice(1, 40))
    expect((await adviser.advise(previous.state, signal, true)).line[0]).toBe(move);
});

test('from middle games, hints end in a win or an honest stop, even on a tiny budget', async () => {
  const ends = new Set();
  for (const { deal, words } of readDealLines('positions.txt').slice(0, 16)) {
    const adviser = new Adviser(localSearcher(1000), true);
    const { state, verdict, verdicts } = await follow(adviser, positionOf(deal, words));
    expect(verdict === 'won').toBe(isWon(state));
    expect(verdicts.includes('won')).toBe(isWon(state));
    expect(verdicts.includes('lost') && isWon(state)).toBe(false);
    expect(state.d).toEqual([]);
    ends.add(verdict);
  }
  expect([...ends]).toEqual(expect.arrayContaining(['won', 'lost']));
});

test('where no card can go home, hints stop', async () => {
  const start = positionOf(SLIPPED.deal, SLIPPED.moves);
  const { verdicts } = await follow(new Adviser(localSearcher(), true), start);
  expect(verdicts).toEqual(['lost']);
});

test('running out of budget is not a loss', async () => {
  const advice = await new Adviser(localSearcher(10), true).advise(positionOf(4), signal);
  expect(advice.verdict).toBe('unknown');
  expect(solitaire.legalMoves(positionOf(4))).toContain(advice.line[0]);
});

test('the line holds when the player puts each Ace on another corner', async () => {
  const searcher = localSearcher();
  const adviser = new Adviser(searcher, true);
  let state = positionOf(4);
  while (!isWon(state)) {
    const [move] = (await adviser.advise(state, signal)).line;
    const lastEmpty = [...'4321'].find((corner) => !state[corner].length);
    state = after(
      state,
      state[move[1]]?.length === 0 && /\d/.test(move) ? move[0] + lastEmpty : move,
    );
  }
  expect(searcher.asked).toHaveLength(1);
});

test('two questions about one position share a search, and a cancelled one has no answer', async () => {
  const searcher = localSearcher();
  const adviser = new Adviser(searcher, true);
  const [one, cancelled, other] = await Promise.all(
    [signal, AbortSignal.abort(), signal].map((each) => adviser.advise(positionOf(4), each)),
  );
  expect(one.verdict).toBe('won');
  expect(other).toEqual(one);
  expect(cancelled).toBeUndefined();
  expect(searcher.asked).toHaveLength(1);
});

test('fair hints play a game to its end without a position twice', async () => {
  for (const deal of [1, 2, 3]) {
    const { state } = await follow(new Adviser(localSearcher(), false), positionOf(deal));
    expect(state.d).toEqual([]);
  }
});

test('fair hints are asked for without the stock’s cards', async () => {
  const start = positionOf(4, ['d', 'd']);
  const searcher = localSearcher();
  const ask = (state) => new Adviser(searcher, false).advise(state, signal);
  expect(await ask({ ...start, d: start.d.toReversed() })).toEqual(await ask(start));
  expect(searcher.asked[0].input).toEqual(searcher.asked[1].input);
});
