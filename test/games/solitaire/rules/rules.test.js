import { describe, expect, test } from 'vitest';
import { cardText, parseCard } from '../../../../src/core/cards.ts';
import { splitMoves } from '../../../../src/core/rules.ts';
import {
  dealSolitaire,
  finishingMoves,
  isWon,
  solitaire,
  startSolitaire,
} from '../../../../src/games/solitaire/rules/rules.ts';
import { solitaireView } from '../../../../src/games/solitaire/rules/view.ts';
import { readData, readDealLines } from '../../../support/data.js';

/** A table with only the piles named, each written bottom card first. */
const table = (piles) =>
  Object.fromEntries(
    [...'nwcest1234d'].map((name) => [name, splitMoves(piles[name] ?? '').map(parseCard)]),
  );

const suitUpTo = (suit, count) =>
  [...'A23456789TJQK'.slice(0, count)].map((rank) => rank + suit).join(' ');

describe('the deal', () => {
  const [{ deal, words: deck }] = readDealLines('deals.txt');

  test('puts one card on each pile of the cross, and the rest in the stock', () => {
    const [n, w, c, e, s, ...stock] = deck;
    expect(dealSolitaire(deal)).toEqual(table({ n, w, c, e, s, d: stock.reverse().join(' ') }));
  });

  test('is turned in order, once', () => {
    const { log, fault } = startSolitaire(deal).replay(Array(48).fill('d'));
    expect(log.state.t.map(cardText)).toEqual(deck.slice(5));
    expect(fault).toMatchObject({ refused: 'stockSpent', index: 47 });
  });

  test('shows the player only the size of the stock', () => {
    const view = solitaireView(dealSolitaire(deal));
    expect(view.stockSize).toBe(47);
    expect(view).not.toHaveProperty('d');
  });
});

describe('allowed:', () => {
  test.each([
    ['an Ace on any empty corner', { n: 'AH' }, 'n3', { 3: 'AH' }],
    ['the next of its suit on a corner', { t: '9S 2H', 2: 'AH' }, 't2', { t: '9S', 2: 'AH 2H' }],
    ['one lower in the other colour', { n: '7H', w: '8S' }, 'nw', { w: '8S 7H' }],
    ['one lower in the same suit', { t: '7H', c: '8H' }, 'tc', { c: '8H 7H' }],
    ['an Ace on a Two', { n: 'AH', w: '2S' }, 'nw', { w: '2S AH' }],
    ['a King on an Ace', { n: 'KH', w: 'AS' }, 'nw', { w: 'AS KH' }],
    ['a waste card in a space', { t: '5D' }, 'te', { e: '5D' }],
    ['only the top of a run in a space', { n: '6C 5D' }, 'ns', { n: '6C', s: '5D' }],
    ['a space left empty', { n: 'AH', t: '4C', d: '9D' }, 'n1', { 1: 'AH', t: '4C', d: '9D' }],
    ['a turn while cards can move', { t: 'AH', d: '3C 9D' }, 'd', { t: 'AH 9D', d: '3C' }],
  ])('%s', (_, before, move, after) => {
    expect(solitaire.play(table(before), move)).toEqual({ move, state: table(after) });
  });

  test.each([
    ['its suit’s corner', { t: '2H', 1: 'AS', 4: 'AH' }, 't4'],
    ['the lowest empty corner for an Ace', { t: 'AD', 1: 'AS', 3: 'AH' }, 't2'],
  ])('f, which means %s', (_, piles, move) => {
    expect(solitaire.play(table(piles), 'tf').move).toBe(move);
  });
});

describe('refused:', () => {
  test.each([
    ['a Two on an empty corner', { n: '2H' }, 'n1', 'cornerNeedsAce'],
    ['a King on an empty corner', { n: 'KH' }, 'n1', 'cornerNeedsAce'],
    ['another suit on a corner', { n: '2D', 1: 'AH' }, 'n1', 'cornerNeedsNext'],
    ['a rank skipped on a corner', { n: '3H', 1: 'AH' }, 'n1', 'cornerNeedsNext'],
    ['an Ace on a full corner', { n: 'AD', 1: suitUpTo('C', 13) }, 'n1', 'cornerNeedsNext'],
    ['f for a card with no corner', { n: '5H' }, 'nf', 'cornerNeedsNext'],
    ['a card off a corner', { 1: 'AH', n: '2S' }, '1n', 'cornerKeeps'],
    ['an Ace from corner to corner', { 1: 'AH' }, '12', 'cornerKeeps'],
    ['the same rank in the cross', { n: '7H', w: '7S' }, 'nw', 'crossNeedsLower'],
    ['one higher in the cross', { n: '8H', w: '7S' }, 'nw', 'crossNeedsLower'],
    ['an Ace on a King', { n: 'AH', w: 'KS' }, 'nw', 'crossNeedsLower'],
    ['a whole run', { n: '7H 6C', w: '8S' }, 'nw', 'crossNeedsLower'],
    ['a card onto the waste', { n: '7H', t: '8S' }, 'nt', 'notATarget'],
    ['a card onto the stock', { n: '7H' }, 'nd', 'notATarget'],
    ['a move from an empty pile', { w: '8S' }, 'nw', 'emptyPile'],
    ['a redeal', { t: '8S' }, 'd', 'stockSpent'],
  ])('%s', (_, piles, move, refused) => {
    expect(solitaire.play(table(piles), move)).toEqual({ refused });
  });

  test.each(['', 'n', 'nn', 'dn', 'fn', 'n5', 'nwc', 'p', '7Hn'])('the text %j', (text) => {
    expect(solitaire.play(dealSolitaire(1), text)).toEqual({ refused: 'notAMove' });
  });
});

test('a card’s best move comes first: a corner, then a build, then a space', () => {
  const state = table({ t: '2H', w: 'QC', c: 'QD', e: 'QH', s: '3C', 4: 'AH' });
  const fromWaste = solitaire.legalMoves(state).filter((move) => move.startsWith('t'));
  expect(fromWaste).toEqual(['t4', 'ts', 'tn']);
});

describe('finishing', () => {
  const nearlyHome = {
    1: suitUpTo('C', 13),
    2: suitUpTo('D', 13),
    3: suitUpTo('H', 11),
    4: suitUpTo('S', 11),
  };

  test('sends the lowest cards home first', () => {
    const state = table({ ...nearlyHome, n: 'KH QS', t: 'KS QH' });
    expect(finishingMoves(state)).toEqual(['n4', 't3', 'n3', 't4']);
  });

  test('waits for the stock to be spent', () => {
    expect(finishingMoves(table({ ...nearlyHome, n: 'KH QS', w: 'QH', d: 'KS' }))).toEqual([]);
  });

  test('does not start if a move in the cross is needed', () => {
    expect(finishingMoves(table({ ...nearlyHome, n: 'KS QS', t: 'QH KH' }))).toEqual([]);
  });

  test.each(JSON.parse(readData('endings.json')))('deal $deal: $kind', (ending) => {
    const { log, fault } = startSolitaire(ending.deal).replay(splitMoves(ending.moves));
    expect(fault).toBeUndefined();
    expect(isWon(log.state)).toBe(false);
    expect(solitaire.legalMoves(log.state)).not.toEqual([]);

    const finished = log.replay(finishingMoves(log.state));
    expect(finished.fault).toBeUndefined();
    expect(isWon(finished.log.state)).toBe(ending.status === 'won');
  });
});
