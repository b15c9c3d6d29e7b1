import { beforeAll, describe, expect, it } from 'vitest';
import { PLAYERS } from '../../../../src/tools/players/solitaire.ts';
import { RANKS } from '../../../../src/core/cards.ts';
import { Log } from '../../../../src/core/log.ts';
import { splitMoves } from '../../../../src/core/rules.ts';
import {
  CROSS,
  dealSolitaire,
  finishingMoves,
  isWon,
} from '../../../../src/games/solitaire/rules/rules.ts';
import { solitaire, startSolitaire } from '../../../../src/games/solitaire/rules/rules.ts';
import { solve } from '../../../../src/games/solitaire/search/solver.ts';
import { complete } from '../../../../src/core/task.ts';
import { readData } from '../../../support/data.js';
import { emptyTable, middleGames, range, suitCards } from '../../../support/search.js';

const SMALL_BUDGET = 20_000;
const isShift = (move) => /^[nwces]{2}$/.test(move);
const keyOf = (state) =>
  [...CROSS.map((name) => state[name].join()).sort(), state.t, state.d].join('|');

/** The positions along a line, all of whose moves must be legal and spelled out. */
function positionsOn(state, moves) {
  const { log, fault } = Log.start(solitaire, state).replay(moves);
  expect(fault).toBeUndefined();
  expect(log.moves).toEqual(moves);
  return log.steps.map((step) => step.state);
}

function expectNoRepeat(positions) {
  expect(new Set(positions.map(keyOf)).size).toBe(positions.length);
}

describe('winning lines, on deals 1 to 60', () => {
  let wins;
  beforeAll(() => {
    wins = range(1, 60)
      .map((deal) => dealSolitaire(deal))
      .map((state) => ({ state, ...complete(solve(state)) }))
      .filter(({ verdict }) => verdict === 'won')
      .map(({ state, moves }) => ({ moves, positions: positionsOn(state, moves) }));
  }, 120_000);

  it('are found for nine deals in ten, and win', () => {
    expect(wins.length).toBeGreaterThanOrEqual(54);
    for (const { positions } of wins) expect(isWon(positions.at(-1))).toBe(true);
  });

  it('visit no position twice', () => {
    for (const { positions } of wins) expectNoRepeat(positions);
  });

  it("end with the game's own finish, from the first position that has one", () => {
    for (const { moves, positions } of wins) {
      const first = positions.findIndex((state) => finishingMoves(state).length);
      expect(moves.slice(first)).toEqual(finishingMoves(positions[first]));
    }
  });

  it('never move a card twice running, or there and back for nothing', () => {
    let returns = 0;
    for (const { moves, positions } of wins) {
      const cards = moves.map((move, index) => positions[index][move[0]].at(-1));
      moves.forEach((move, out) => {
        const back = cards.indexOf(cards[out], out + 1);
        if (!/^.[nwces]$/.test(move)) return;
        expect(back).toBeGreaterThan(out + 1);
        if (!isShift(move) || moves[back] !== move[1] + move[0]) return;
        returns++;
        const without = moves.slice(out).filter((_, index) => index && index !== back - out);
        expect(isWon(Log.start(solitaire, positions[out]).replay(without).log.state)).toBe(false);
      });
    }
    expect(returns).toBeGreaterThan(0);
  });
});

describe('without a win', () => {
  it('the guess ends with a move that cannot be taken back', () => {
    const verdicts = new Set();
    for (const { state } of middleGames().filter((_, index) => index % 4 === 0)) {
      const { verdict, moves } = complete(solve(state, 2000));
      verdicts.add(verdict);
      expectNoRepeat(positionsOn(state, moves));
      expect(moves.at(-1)).toMatch(/^(d|t.|.[1-4])$/);
    }
    expect(verdicts).toEqual(new Set(['won', 'lost', 'unknown']));
  });

  it('following guesses comes to an end where only the cross can be rearranged', () => {
    const endings = JSON.parse(readData('endings.json')).map(
      ({ deal, moves }) => startSolitaire(deal).replay(splitMoves(moves)).log,
    );
    for (const start of [...endings, ...range(1, 10).map(PLAYERS.plain)]) {
      const positions = [start.state];
      for (let moves; (moves = complete(solve(positions.at(-1), 500)).moves).length;) {
        positions.push(...positionsOn(positions.at(-1), moves).slice(1));
        expectNoRepeat(positions);
      }
      expect(solitaire.legalMoves(positions.at(-1)).every(isShift)).toBe(true);
    }
  });

  it.each([1, 2, 50, 98])('a budget of %i is kept, and its end is no loss', (budget) => {
    const { verdict, states, moves } = complete(solve(dealSolitaire(1), budget));
    expect(verdict).toBe('unknown');
    expect(states).toBeLessThanOrEqual(budget);
    expect(moves.at(-1)).toBe('d');
  });
});

describe('middle games that the plain search cannot decide', () => {
  const BUDGET = 60_000;
  function middleGame(deal, turned) {
    const game = PLAYERS.plain(deal);
    const turns = game.moves.flatMap((move, index) => (move === 'd' ? [index] : []));
    return game.seek(turns[turned]).state;
  }

  it.each([
    [3013, 40],
    [3020, 20],
    [3079, 20],
  ])('deal %i is won after %i turns, by a line with no detour', (deal, turned) => {
    const state = middleGame(deal, turned);
    const { verdict, moves } = complete(solve(state, BUDGET));
    const positions = positionsOn(state, moves);
    expect([verdict, isWon(positions.at(-1))]).toEqual(['won', true]);
    expectNoRepeat(positions);
  });

  // The plain search needs millions of states to agree.
  it('deal 3074 is proven lost after 30 turns, and is undecided on one state less', () => {
    const { verdict, states } = complete(solve(middleGame(3074, 30), BUDGET));
    expect(verdict).toBe('lost');
    expect(complete(solve(middleGame(3074, 30), states - 1))).toMatchObject({
      verdict: 'unknown',
      states: states - 1,
    });
  });
});

describe('unusual positions', () => {
  const spiral = [0, 1, 2, 3].flatMap((suit) => suitCards(suit).reverse());

  it('a won game needs no moves', () => {
    const corners = Object.fromEntries([0, 1, 2, 3].map((suit) => [suit + 1, suitCards(suit)]));
    expect(complete(solve({ ...emptyTable(), ...corners }))).toMatchObject({
      verdict: 'won',
      moves: [],
    });
  });

  it('all 52 cards in one pile finish by themselves', () => {
    const state = { ...emptyTable(), c: spiral };
    expect(complete(solve(state))).toMatchObject({ verdict: 'won', moves: finishingMoves(state) });
  });

  it('a pile that wraps and mixes suits is taken apart', () => {
    const swapped = spiral
      .with(2 * RANKS + 9, spiral[3 * RANKS + 9])
      .with(3 * RANKS + 9, spiral[2 * RANKS + 9]);
    const state = { ...emptyTable(), c: swapped.slice(0, -2), d: swapped.slice(-2) };
    const { verdict, moves } = complete(solve(state));
    expect(verdict).toBe('won');
    expect(isWon(positionsOn(state, moves).at(-1))).toBe(true);
  });
});

describe('tasks', () => {
  it('give the same answers when interleaved, or after one was abandoned', () => {
    const states = range(1, 8).map((deal) => dealSolitaire(deal));
    const alone = states.map((state) => complete(solve(state, SMALL_BUDGET)));

    const abandoned = solve(states[0]);
    expect(abandoned.next().done).toBe(false);
    abandoned.return();

    const tasks = states.map((state) => solve(state, SMALL_BUDGET));
    const together = tasks.map(() => undefined);
    while (together.includes(undefined)) {
      tasks.forEach((task, index) => (together[index] ??= task.next().value));
    }
    expect(together).toEqual(alone);
  });

  it('pause every few thousand states', () => {
    const unknown = middleGames().find(
      ({ state }) => complete(solve(state, SMALL_BUDGET)).verdict === 'unknown',
    );
    expect([...solve(unknown.state, SMALL_BUDGET)].length).toBeGreaterThan(SMALL_BUDGET / 3000);
  });
});
