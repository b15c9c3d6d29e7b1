import { format } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as engine from '../../../src/entries/package/engine.ts';
import { Log } from '../../../src/core/log.ts';
import { Match } from '../../../src/games/family/rules/match.ts';
import { readData, readDealLines } from '../../support/data.js';
import { NEARLY_WON, SLIPPED } from '../../support/solitaire-games.js';
import { EXAMPLES } from '../../support/engine-examples.js';

const { IllegalMoveError, family, matchWinners, solitaire } = engine;

test('exports exactly the documented names', () => {
  const names = ['IllegalMoveError', 'family', 'matchWinners', 'solitaire'];
  expect(Object.keys(engine).sort()).toEqual(names);
});

test.each(EXAMPLES)('example %$ of the guide prints what it says', ({ code, printed }) => {
  const lines = [];
  const body = code.replace(/import (.*) from 'kings-corner\/engine'/, 'const $1 = engine');
  new Function('engine', 'console', body)(engine, { log: (...all) => lines.push(format(...all)) });
  expect(lines).not.toEqual([]);
  expect(lines).toEqual(printed);
});

describe('solitaire', () => {
  test('deals the known decks, by number or by text', () => {
    for (const { deal, words } of readDealLines('deals.txt')) {
      const { n, w, c, e, s, d } = solitaire(` #${deal}`).piles;
      expect([...n, ...w, ...c, ...e, ...s, ...d.toReversed()]).toEqual(words);
    }
  });

  test('judges the known endings', () => {
    for (const { deal, moves, status } of JSON.parse(readData('endings.json'))) {
      const game = solitaire(deal).play(moves);
      expect(game.play(game.finishingMoves()).status(), `deal ${deal}`).toBe(status);
    }
  });

  test('leaves a position as it was, and undoes as far as the deal', () => {
    const dealt = solitaire(1);
    const game = dealt.play([' cn\n', 'd d']);
    expect([dealt.moves, game.moves]).toEqual([[], ['cn', 'd', 'd']]);
    expect(game.undo().undo().undo().undo().piles).toEqual(dealt.piles);
    expect(() => game.piles.n.pop()).toThrow(TypeError);
  });

  test('gives moves with a win, and none with a loss or a spent budget', () => {
    const game = solitaire(NEARLY_WON.deal).play(NEARLY_WON.moves);
    const won = game.play(game.solve().moves);
    expect([won.status(), won.fairMoves(), won.solve().verdict]).toEqual(['won', [], 'won']);
    const lost = solitaire(SLIPPED.deal).play(SLIPPED.moves);
    expect(lost.solve()).toMatchObject({ verdict: 'lost', moves: [] });
    expect(solitaire(1).solve({ states: 1 })).toMatchObject({ verdict: 'unknown', moves: [] });
  });
});

describe('the family game', () => {
  test('lets the same seat begin as the app does', () => {
    for (let deal = 1; deal <= 12; deal++) {
      const table = { seats: [{}, {}, {}], target: 25 };
      const { state } = Match.deal(table, deal).log;
      expect(family(deal, { players: 3 }).seat).toBe(state.seat);
    }
  });

  test.each([
    {},
    { players: 4, drawAtEnd: true },
    { players: 3, kingsFirst: true },
    { kingsFirst: true, drawAtEnd: true, quick: true },
  ])('bots play whole turns to a result that replays, with %j', (options) => {
    let hand = family(7, options);
    while (!hand.result) {
      const { seat } = hand;
      hand = hand.play(hand.botMoves(['hard', 'easy', 'normal', 'easy'][seat]));
      expect(hand.seat).toBe(hand.result ? seat : (seat + 1) % hand.options.players);
    }
    expect(hand.options).toMatchObject(options);
    expect([hand.hands[hand.result.wentOut], hand.botMoves('hard')]).toEqual([[], []]);
    expect(family(hand.deal, hand.options).play(hand.moves).result).toEqual(hand.result);
  });

  test('a match is won by the lowest totals, once one reaches the target', () => {
    expect(matchWinners([24, 3, 3], 25)).toEqual([]);
    expect(matchWinners([25, 3, 3], 25)).toEqual([1, 2]);
  });
});

describe('a long game', () => {
  /** Counts each step back through any log that is played from now on. */
  function countStepsBack() {
    const counter = { steps: 0 };
    const { play } = Log.prototype;
    const spy = vi.spyOn(Log.prototype, 'play').mockImplementation(function (move) {
      const next = play.call(this, move);
      const get = () => (counter.steps++, this.step);
      if (next.step) Object.defineProperty(next.step, 'previous', { get });
      return next;
    });
    onTestFinished(() => spy.mockRestore());
    return counter;
  }

  function familyMoves() {
    let hand = family(7);
    while (!hand.result) hand = hand.play(hand.botMoves('easy'));
    return hand.moves;
  }

  const GAMES = [
    ['solitaire', () => solitaire(4), () => ['n1', ...Array(100).fill(['wn', 'nw']).flat()]],
    ['family', () => family(7), familyMoves],
  ];

  test.each(GAMES)('of %s is played and undone without going through its log', (_, deal, list) => {
    const moves = list();
    const counter = countStepsBack();
    const end = moves.reduce((game, move) => game.play(move), deal());
    expect(counter.steps).toBe(0);
    moves.reduce((game) => game.undo(), end);
    expect(counter.steps).toBeGreaterThan(0);
    expect(counter.steps).toBeLessThanOrEqual(2 * moves.length);
  });

  test.each(GAMES)('of %s has its moves as an ordinary frozen array', (_, deal, list) => {
    const moves = list();
    const game = deal().play(moves);
    expect([{ ...game }.moves, JSON.parse(JSON.stringify(game)).moves]).toEqual([moves, moves]);
    expect(game.moves).toBe(game.moves);
    expect([game, game.moves].map(Object.isFrozen)).toEqual([true, true]);
    expect(format(deal().play('d'))).toContain("moves: [ 'd' ]");
  });
});

test.each([
  [() => solitaire(0), RangeError, 'deal must be a whole number from 1 to 999999, not 0'],
  [() => solitaire(1.5), RangeError, 'not 1.5'],
  [() => solitaire('soon'), TypeError, 'not "soon"'],
  [() => family(), TypeError, 'not undefined'],
  [() => solitaire(1).play(), TypeError, 'A move must be text'],
  [() => solitaire(1).play(['d', 7]), TypeError, 'not 7'],
  [() => solitaire(1).play('x'.repeat(999)), IllegalMoveError, /^.{0,99}not a move of this game$/],
  [() => solitaire(1).solve(1000), TypeError, 'the options must be an object, not 1000'],
  [() => solitaire(1).solve({ states: Infinity }), RangeError, 'states must be'],
  [() => family(1, { players: 7 }), RangeError, 'players must be a whole number from 2 to 6'],
  [() => family(1, { first: 2 }), RangeError, 'first must be a whole number from 0 to 1'],
  [() => family(1, { kingFirst: true }), TypeError, '"kingFirst" is not known'],
  [() => family(1, { quick: 'no' }), TypeError, 'quick must be true or false'],
  [() => family(1).play('p'), IllegalMoveError, 'a card must be drawn first'],
  [
    () => family(1).botMoves('best'),
    RangeError,
    'one of easy, normal, keen, sharp, hard, not "best"',
  ],
  [() => family(1).botMoves('hard', { totals: [0, 0, 0], target: 25 }), TypeError, 'each player'],
  [() => matchWinners([1, NaN], 25), RangeError, 'A total must be'],
  [() => matchWinners([1, 2]), TypeError, 'target must be'],
])('bad input %$ gets an error that names the cause', (call, kind, words) => {
  expect(call).toThrow(kind);
  expect(call).toThrow(words);
});
