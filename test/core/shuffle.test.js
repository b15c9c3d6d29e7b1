import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardText, parseCard } from '../../src/core/cards.ts';
import { LAST_DEAL, deckOf, parseDealNumber, randomDeal } from '../../src/core/shuffle.ts';
import { readDealLines } from '../support/data.js';

const deals = fc.integer({ min: 1, max: LAST_DEAL });

describe('a card', () => {
  test.each([
    ['AC', 0],
    ['TD', 22],
    ['7H', 32],
    ['KS', 51],
  ])('%s has index %i', (text, card) => {
    expect(parseCard(text)).toBe(card);
    expect(cardText(card)).toBe(text);
  });

  test.each(['', 'A', '1C', 'AX', 'CA', 'ACE'])('%j is no card', (text) => {
    expect(parseCard(text)).toBeUndefined();
  });
});

describe('a numbered deal', () => {
  test.each(readDealLines('deals.txt'))('$deal has its fixed deck', ({ deal, words }) => {
    expect(deckOf(deal).map(cardText)).toEqual(words);
  });

  test.each([0, -1, 1.5, 1_000_000, NaN, '7', undefined])('%s is refused', (deal) => {
    expect(() => deckOf(deal)).toThrow(/from 1 to 999999/);
  });

  test('drawn at random spans exactly the range', () => {
    expect(randomDeal(() => 0)).toBe(1);
    expect(randomDeal(() => 1 - 2 ** -32)).toBe(LAST_DEAL);
  });
});

describe('a written deal number', () => {
  test.each([
    [' 42', 42],
    ['#42', 42],
    ['# 42\n', 42],
    ['Deal #42', 42],
    ['No. 42', 42],
    ['0042', 42],
    ['４２', 42],
    ['1,234', 1234],
    ['1.234', 1234],
    ['1 234', 1234],
    ['1\u202f234', 1234],
    ['1', 1],
    ['999,999', LAST_DEAL],
  ])('%j is %i', (text, deal) => {
    expect(parseDealNumber(text)).toBe(deal);
  });

  const notDeals = ['', '#', '0', '1000000', '1,000,000', 'abc', '-1', '1.5', '4 2', '1e3', '0x10'];
  test.each(notDeals)('%j is refused', (text) => {
    expect(parseDealNumber(text)).toBeUndefined();
  });

  test('is read back as each of several countries groups its digits', () => {
    const locales = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH');
    const property = fc.property(deals, locales, (deal, locale) => {
      expect(parseDealNumber(deal.toLocaleString(locale))).toBe(deal);
    });
    fc.assert(property, { seed: 1 });
  });
});
