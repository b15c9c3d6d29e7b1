import { describe, expect, test } from 'vitest';
import {
  dealFamily,
  family,
  isHandOver,
  kingsKept,
} from '../../../../src/games/family/rules/rules.ts';
import { STANDARD_RULES, startFamily } from '../../../../src/games/family/rules/rules.ts';
import { dealerOf, handPoints } from '../../../../src/games/family/rules/scoring.ts';
import { matchWinners } from '../../../../src/games/family/rules/scoring.ts';
import { readDealLines } from '../../../support/data.js';
import { DECK, after, position, textOf } from '../../../support/family-games.js';

const legal = ({ state }) => family.legalMoves(state).toSorted();
const refusal = (log, move) => log.play(move).refused;

describe('the deal', () => {
  test.each([2, 3, 4])('goes seven times round %i seats, then to the sides', (players) => {
    for (const { deal, words } of readDealLines('deals.txt')) {
      const first = deal % players;
      const { hands, piles, stock, seat } = dealFamily(deal, players, STANDARD_RULES, first);
      const rounds = [0, 1, 2, 3, 4, 5, 6].flatMap((round) =>
        hands.map((_, place) => hands[(first + place) % players][round]),
      );
      const dealt = [...rounds, ...[...'nwes'].flatMap((side) => piles[side])];
      expect(textOf([...dealt, ...stock.toReversed()])).toBe(words.join(' '));
      expect(hands.map((hand) => hand.length)).toEqual(Array(players).fill(7));
      expect([...'1234'].flatMap((corner) => piles[corner])).toEqual([]);
      expect(seat).toBe(first);
    }
  });

  test('leaves a King on a side, for anyone to move to a corner', () => {
    const log = startFamily(1, 3);
    expect(textOf(log.state.piles.e)).toBe('KH');
    const moved = after(log, 'd p d e2').state.piles;
    expect([moved.e, moved[2]].map(textOf)).toEqual(['', 'KH']);
  });

  test.each([2, 3, 4])('falls by a fair lot to one of %i, then passes left', (players) => {
    const lots = Array(players).fill(0);
    for (let deal = 1; deal <= 1200; deal++) lots[dealerOf(deal, players, 0)]++;
    for (const count of lots) expect(Math.abs(count - 1200 / players)).toBeLessThan(60);
    for (let hand = 0; hand < 5; hand++) {
      expect(dealerOf(7, players, hand + 1)).toBe((dealerOf(7, players, hand) + 1) % players);
    }
  });
});

describe('a turn', () => {
  test('opens with one card from the top of the stock', () => {
    const log = startFamily(1, 2);
    expect(legal(log)).toEqual(['d']);
    expect(['p', 'JSn'].map((move) => refusal(log, move))).toEqual(['drawFirst', 'drawFirst']);
    const drawn = after(log, 'd');
    expect(textOf(drawn.state.hands[0])).toBe('QD JD 5S QS 7C TH 2S 9C');
    expect(refusal(drawn, 'd')).toBe('alreadyDrawn');
  });

  test('may have no play, has no discard, and passes to the left', () => {
    const turns = after(startFamily(1, 3), 'd p d p d p').steps.filter(({ move }) => move === 'p');
    expect(turns.map(({ state }) => state.seat)).toEqual([1, 2, 0]);
    expect(turns[2].state.hands.map((hand) => hand.length)).toEqual([8, 8, 8]);
  });

  test('may have any number of plays, and may leave a side empty', () => {
    const log = position({ hands: ['7H 5D 2C', '9C'], piles: { n: '8S', w: '6C' } });
    const { piles, seat } = after(log, '7Hn wn 5Dn p').state;
    expect([textOf(piles.n), piles.w, seat]).toEqual(['8S 7H 6C 5D', [], 1]);
  });
});

describe('a card from the hand', () => {
  test('builds on the next rank up in the other colour, and on nothing else', () => {
    const ranks = 'A23456789TJQK';
    const names = DECK.map((card) => textOf([card]));
    for (const top of names) {
      const hands = [names.filter((name) => name !== top).join(' '), ''];
      const builds = legal(position({ hands, piles: { n: top, w: '', e: '', s: '' } }));
      const lower = ranks[ranks.indexOf(top[0]) - 1];
      const suits = lower ? [...('DH'.includes(top[1]) ? 'CS' : 'DH')] : [];
      expect(builds.filter((move) => move[2] === 'n')).toEqual(suits.map((s) => `${lower}${s}n`));
    }
  });

  test('builds on a corner too, starts one only if a King, and fills any space', () => {
    const log = position({ hands: ['QH KD 4C', '9C'], piles: { n: '', 1: 'KS' } });
    expect(legal(log)).toEqual(['4Cn', 'KD2', 'KD3', 'KD4', 'KDn', 'QH1', 'QHn', 'p']);
  });
});

describe('a side pile', () => {
  const piles = { n: 'QH JS', w: 'KC QD', e: 'TD 9C', s: '', 1: 'KS' };
  const log = position({ hands: ['2C', '3C'], piles });

  test('moves where its bottom card fits, and never into a space', () => {
    const pileMoves = legal(log).filter((move) => move.length === 2);
    expect(pileMoves).toEqual(['en', 'n1', 'w2', 'w3', 'w4']);
  });

  test('moves whole', () => {
    const { piles } = after(log, 'en n1').state;
    expect([piles[1], piles.n, piles.e].map(textOf)).toEqual(['KS QH JS TD 9C', '', '']);
  });
});

test.each([
  ['7Dn', 'needsLower'],
  ['KDw', 'aceCloses'],
  ['7D2', 'cornerNeedsKing'],
  ['n2', 'cornerNeedsKing'],
  ['9Cs', 'notInHand'],
  ['12', 'cornerKeeps'],
  ['1s', 'cornerKeeps'],
  ['ns', 'sideNeedsCard'],
  ['sn', 'emptyPile'],
  ['ne', 'needsLower'],
  ['nn', 'notAMove'],
  ['7Dc', 'notAMove'],
])('%s is refused: %s', (move, reason) => {
  const piles = { n: '9S 8H', w: 'AC', e: '9C', s: '', 1: 'KS' };
  expect(refusal(position({ hands: ['7D KD', '2C'], piles }), move)).toBe(reason);
});

describe('with the stock spent', () => {
  const spent = position({ hands: ['7H 6S 2C', '3C', 'KD 4C'], piles: { n: '8S' }, stock: '' });

  test('play goes on without drawing', () => {
    expect([legal(spent), refusal(spent, 'd')]).toEqual([['7Hn', 'p'], 'stockSpent']);
  });

  test('a full round of passes forces one play, and the count starts again', () => {
    const forced = after(spent, 'p p p');
    expect([legal(forced), refusal(forced, 'p')]).toEqual([['7Hn'], 'mustPlay']);
    expect(legal(after(forced, '7Hn'))).toEqual(['6Sn', 'p']);
    expect(legal(after(forced, '7Hn p p p'))).toEqual(['6Sn', 'p']);
  });

  test('a player without a play still passes', () => {
    const forced = after(spent, '7Hn p p p p');
    expect(legal(forced)).toEqual(['p']);
    expect(legal(after(forced, 'p'))).toEqual(['KD1', 'KD2', 'KD3', 'KD4']);
  });

  test('passes made while it lasted do not count', () => {
    const log = position({ hands: ['KD 2C', '3C'], stock: '4C 5C' });
    expect(legal(after(log, 'p d p d'))).toContain('p');
    expect(legal(after(log, 'p d p d p p'))).not.toContain('p');
  });
});

describe('scoring', () => {
  const ended = after(position({ hands: ['KD', 'KC KS 2C', 'QH 3C 4C'] }), 'KD1');

  test('the last card ends the hand at once', () => {
    expect([isHandOver(ended.state), ended.state.seat, legal(ended)]).toEqual([true, 0, []]);
    expect(refusal(ended, 'p')).toBe('handOver');
  });

  test('a King left over costs 10 and any other card 1, added up over the hands', () => {
    expect(handPoints(ended.state)).toEqual([0, 21, 3]);
  });

  test.each([
    [[24, 3], 25, []],
    [[25, 3], 25, [1]],
    [[49, 30, 26], 50, []],
    [[101, 100], 100, [1]],
    [[4, 30, 4, 5], 25, [0, 2]],
  ])('totals of %j in a match to %i are won by %j', (totals, target, winners) => {
    expect(matchWinners(totals, target)).toEqual(winners);
  });
});

describe('Kings first', () => {
  const holding = (rules) => position({ hands: ['KD KC 2C', '3C'], piles: { n: '' }, rules });

  test('is off by default', () => {
    expect(after(holding({}), 'KDn p').state.fines).toEqual([0, 0]);
  });

  test('keeps Kings off the sides', () => {
    expect(refusal(holding({ kingsFirst: true }), 'KDn')).toBe('kingsToCorners');
  });

  test('costs 3 points a King at each turn, which can be known beforehand', () => {
    const log = holding({ kingsFirst: true });
    expect([log, after(log, 'KD1')].map(({ state }) => kingsKept(state))).toEqual([2, 1]);
    expect(after(log, 'p').state.fines).toEqual([6, 0]);
  });

  test('fines even the player who goes out', () => {
    const log = position({ hands: ['KD KC', '3C'], stock: '', rules: { kingsFirst: true } });
    expect(handPoints(after(log, 'p p KD1 p p KC2').state)).toEqual([9, 1]);
  });

  test('holds up the turn of a Quick game until every King is played', () => {
    const log = holding({ kingsFirst: true, scored: false });
    expect(refusal(after(log, 'KD1'), 'p')).toBe('mustPlayKing');
    expect(after(log, 'KD1 KC2 p').state).toMatchObject({ seat: 1, fines: [0, 0] });
  });
});

describe('drawing at the end', () => {
  const table = (hand, stock, rules) =>
    position({ hands: [hand, '3C'], stock, rules: { drawAtEnd: true, ...rules } });

  test('closes the turn with d p, and no play between', () => {
    const log = table('KD 2C', '4C QS');
    expect([legal(log), refusal(log, 'p')]).toEqual([
      ['KD1', 'KD2', 'KD3', 'KD4', 'd'],
      'drawFirst',
    ]);
    const drawn = after(log, 'KD1 d');
    expect([legal(drawn), refusal(drawn, 'QS1')]).toEqual([['p'], 'turnClosed']);
  });

  test('draws nothing for a player who goes out, or from a spent stock', () => {
    expect(isHandOver(after(table('KD', '4C'), 'KD1').state)).toBe(true);
    expect(legal(table('2C', ''))).toEqual(['p']);
  });

  test('exempts a King just drawn from the fine, for that turn only', () => {
    const log = table('KD', '4C KS', { kingsFirst: true });
    expect(after(log, 'd p').state.fines).toEqual([3, 0]);
    expect(after(log, 'd p d p p').state.fines).toEqual([9, 0]);
  });

  test('in a Quick game waits for a King in hand, but not for one just drawn', () => {
    const log = table('KD 2C', '4C KS', { kingsFirst: true, scored: false });
    expect(refusal(log, 'd')).toBe('mustPlayKing');
    expect(refusal(after(log, 'KD1 d p d p'), 'p')).toBe('mustPlayKing');
  });
});
