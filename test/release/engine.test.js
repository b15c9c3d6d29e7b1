// The package's entries as release 0.1.0 published them. Which line the solver or a bot finds may
// change, so only what such a line achieves is pinned.
import { execFileSync } from 'node:child_process';
import { IllegalMoveError, family, matchWinners, solitaire } from 'kings-corner/engine';
import { describe, expect, test } from 'vitest';
import { readFixture } from '../support/data.js';
import { FINISHING, FINISH_LENGTH, NEARLY_WON, SLIPPED } from '../support/solitaire-games.js';

const SAVES = readFixture('saves-1');
const positionOf = ({ deal, moves }) => solitaire(deal).play(moves);

function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
}

test('plain Node finds each entry, with its exports', () => {
  const program = `
    const exportsOf = async (entry) => Object.keys(await import('kings-corner' + entry));
    const files = ['kc-game.js', 'custom-elements.json', 'package.json'];
    console.log(JSON.stringify({
      entries: await Promise.all(['', '/react', '/engine'].map(exportsOf)),
      files: files.filter((file) => fs.existsSync(new URL(import.meta.resolve('kings-corner/' + file)))),
    }));`;
  const args = ['--input-type=module', '--eval', `import fs from 'node:fs';${program}`];
  const printed = execFileSync(process.execPath, args, { cwd: new URL('../..', import.meta.url) });
  const engine = ['IllegalMoveError', 'family', 'matchWinners', 'solitaire'];
  expect(JSON.parse(printed)).toEqual({
    entries: [['KcGame'], ['KcGame'], engine].map((names) => expect.arrayContaining(names)),
    files: ['kc-game.js', 'custom-elements.json', 'package.json'],
  });
});

describe('solitaire', () => {
  test('is dealt, played and undone, and a position never changes', () => {
    const dealt = solitaire('1');
    const game = dealt.play('cn d');
    expect(game).toMatchObject({ deal: 1, moves: ['cn', 'd'] });
    expect(game.piles).toMatchObject({ n: ['QD', 'JD'], c: [], t: ['6H'], 1: [] });
    expect(Object.keys(game.piles).sort().join('')).toBe('1234cdenstw');
    expect(dealt.play(['cn', 'd']).piles).toEqual(game.piles);
    expect([dealt.moves, dealt.piles.c, dealt.piles.d.at(-1)]).toEqual([[], ['JD'], '6H']);
    expect(dealt.legalMoves()).toEqual(['cn', 'en', 'sw', 'd']);
    expect(game.undo().moves).toEqual(['cn']);
    expect(dealt.undo().piles).toEqual(dealt.piles);
    // A copy is a save, so these must be its own data.
    expect(JSON.parse(JSON.stringify(game))).toMatchObject({ deal: 1, moves: ['cn', 'd'] });
    expect(() => game.moves.push('d')).toThrow(TypeError);
  });

  test('is judged, and finished', () => {
    const finishing = positionOf(FINISHING);
    expect(finishing.finishingMoves()).toHaveLength(FINISH_LENGTH);
    expect(solitaire(1).finishingMoves()).toEqual([]);
    const games = [finishing, finishing.play(finishing.finishingMoves()), positionOf(SLIPPED)];
    expect(games.map((game) => game.status())).toEqual(['playing', 'won', 'lost']);
  });

  test('is solved, within a budget', () => {
    const { verdict, moves, states } = solitaire(1).solve();
    expect([verdict, solitaire(1).play(moves).status()]).toEqual(['won', 'won']);
    expect(states).toBeGreaterThan(0);
    expect(positionOf(SLIPPED).solve()).toMatchObject({ verdict: 'lost', moves: [] });
    expect(solitaire(1).solve({ states: 1 })).toMatchObject({ verdict: 'unknown', moves: [] });
  });

  test('is played fairly, one turn of the stock at a time', () => {
    let game = solitaire(127);
    for (let moves = game.fairMoves(); moves.length; moves = game.fairMoves()) {
      expect(moves.slice(0, -1)).not.toContain('d');
      game = game.play(moves);
    }
    expect(game.status()).toBe('won');
  });
});

describe('the family game', () => {
  test('is dealt, played and undone', () => {
    const hand = family(1, { players: 2, first: 0 });
    expect(hand).toMatchObject({ deal: 1, moves: [], seat: 0, result: null });
    expect(hand.hands[0].join(' ')).toBe('QD JD 5S QS 7C TH 2S');
    expect(Object.keys(hand.piles).sort().join('')).toBe('1234densw');
    expect(hand.legalMoves()).toEqual(['d']);
    expect(hand.play('d').hands[0]).toContain(hand.piles.d.at(-1));
    expect(hand.play(['d', 'p'])).toMatchObject({ seat: 1, moves: ['d', 'p'] });
    expect(hand.play('d p').undo()).toMatchObject({ seat: 0, moves: ['d'] });
    const defaults = { players: 2, first: 1, kingsFirst: false, drawAtEnd: false, quick: false };
    expect(family('1').options).toMatchObject(defaults);
  });

  test('replays the hands of the released saves, with their options and the same lot', () => {
    const [{ moves }] = SAVES['game/family/21-w7m0a9d4li'].hands;
    const scored = family(21, { players: 3, kingsFirst: true }).play(moves);
    expect(scored.result).toEqual({ wentOut: 1, points: [6, 0, 4] });
    const quick = family(7, { drawAtEnd: true, quick: true });
    expect(quick.play(SAVES['game/family/7-f5j8s1u3ge'].moves).result.wentOut).toBe(1);
  });

  test('is played to its end by each level of bot', () => {
    const standing = { totals: [3, 20, 0], target: 25 };
    let hand = family(100, { players: 3, first: 2 });
    expect(hand.seat).toBe(2);
    while (!hand.result)
      hand = hand.play(hand.botMoves(['easy', 'normal', 'hard'][hand.seat], standing));
    const { wentOut, points } = hand.result;
    expect([hand.hands[wentOut], points[wentOut], hand.botMoves('easy')]).toEqual([[], 0, []]);
  });

  test('has a match won by the lowest totals', () => {
    expect([matchWinners([24, 3, 3], 25), matchWinners([25, 3, 3], 25)]).toEqual([[], [1, 2]]);
  });
});

describe('errors', () => {
  test('an illegal move has its text, its place and its reason', () => {
    const error = errorOf(() => solitaire(1).play('d t1'));
    expect(error).toBeInstanceOf(IllegalMoveError);
    expect(error).toBeInstanceOf(Error);
    expect(error).toMatchObject({ name: 'IllegalMoveError', move: 't1', index: 1 });
    expect(error.message).toBe('Move 2, "t1", cannot be played: only an Ace starts a corner');
  });

  const ended = SAVES['game/family/7-f5j8s1u3ge'];
  test.each([
    ['notAMove', 'it is not a move of this game', () => solitaire(1), 'zz'],
    ['crossNeedsLower', 'a cross pile takes only a card one rank lower', () => solitaire(1), 'nw'],
    ['notATarget', 'no card may be put on the waste or the stock', () => solitaire(1), 'nt'],
    ['cornerNeedsAce', 'only an Ace starts a corner', () => solitaire(1), 'n1'],
    ['emptyPile', 'that pile is empty', () => solitaire(1), 'tn'],
    [
      'cornerNeedsNext',
      'a corner takes only the next card of its suit',
      () => solitaire(4),
      'n1 w1',
    ],
    ['cornerKeeps', 'nothing leaves a corner', () => solitaire(4), 'n1 1n'],
    ['notAMove', 'it is not a move of this game', () => family(1), 'zz'],
    ['drawFirst', 'a card must be drawn first', () => family(1), 'p'],
    ['alreadyDrawn', 'this turn has had its draw', () => family(1), 'd d'],
    [
      'needsLower',
      'a pile takes only a card one rank lower and of the other colour',
      () => family(1),
      'd nw',
    ],
    ['cornerNeedsKing', 'only a King starts a corner', () => family(1), 'd n1'],
    ['emptyPile', 'that pile is empty', () => family(1), 'd 1n'],
    ['notInHand', 'the player on turn does not hold that card', () => family(1), 'd ACn'],
    ['turnClosed', 'no play may follow the draw', () => family(1, { drawAtEnd: true }), 'd nw'],
    ['aceCloses', 'nothing goes on an Ace', () => family(3), 'd nw'],
    ['sideNeedsCard', 'an empty side takes only a card from the hand', () => family(3), 'd s1 ns'],
    ['cornerKeeps', 'nothing leaves a corner', () => family(3), 'd s1 1n'],
    [
      'mustPlayKing',
      'the King in hand must be played first',
      () => family(3, { kingsFirst: true, quick: true }),
      'd p',
    ],
    [
      'kingsToCorners',
      'Kings go only to corners',
      () => family(3, { kingsFirst: true, quick: true }),
      'd s1 KCs',
    ],
    ['stockSpent', 'the stock is spent', () => positionOf(NEARLY_WON), 'd'],
    ['handOver', 'the hand is over', () => family(7, { drawAtEnd: true }).play(ended.moves), 'd'],
    ['mustPlay', 'after a round of passes', () => family(1).play('d p '.repeat(34) + 'p'), 'p'],
  ])('%s: %s', (reason, why, start, moves) => {
    const error = errorOf(() => start().play(moves));
    expect(error).toMatchObject({ reason, index: moves.split(' ').length - 1 });
    expect(error.message).toContain(`cannot be played: ${why}`);
  });

  test.each([
    ['RangeError', 'deal', () => solitaire(1_000_000)],
    ['TypeError', 'deal', () => family('soon')],
    ['TypeError', 'move', () => solitaire(1).play(7)],
    ['RangeError', 'states', () => solitaire(1).solve({ states: 20_000_001 })],
    ['TypeError', 'budget', () => solitaire(1).solve({ budget: 1 })],
    ['RangeError', 'players', () => family(1, { players: 1 })],
    ['RangeError', 'first', () => family(1, { first: 2 })],
    ['TypeError', 'quick', () => family(1, { quick: 'no' })],
    ['TypeError', 'kingFirst', () => family(1, { kingFirst: true })],
    ['RangeError', 'level', () => family(1).botMoves('best')],
    ['TypeError', 'totals', () => family(1).botMoves('hard', { totals: [0], target: 25 })],
    ['RangeError', 'target', () => matchWinners([1, 2], 0)],
  ])('a %s names %s', (name, argument, call) => {
    expect(errorOf(call)).toMatchObject({ name, message: expect.stringContaining(argument) });
  });
});
