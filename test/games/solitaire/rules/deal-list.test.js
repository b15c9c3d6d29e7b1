import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gradeDeal } from '../../../../src/tools/players/solitaire.ts';
import { LAST_DEAL, seededRandom, shuffled } from '../../../../src/core/shuffle.ts';
import { gradeOf, listedDeals } from '../../../../src/games/solitaire/rules/deal-list.ts';
import { GRADES } from '../../../../src/games/solitaire/rules/grades.ts';
import { writeDealList } from '../../../../src/games/solitaire/rules/deal-list.ts';
import { soaked } from '../../../support/soak.js';

const list = readFileSync(new URL('../../../../src/games/solitaire/deals.bin', import.meta.url));

test('the list covers deals 1 to 50,000, in two bits each', () => {
  const deals = listedDeals(list);
  expect(deals.at(-1)).toBeGreaterThan(49_990);
  expect(deals.length).toBeGreaterThan(47_500);
  expect(list.length).toBe(4 + 50_000 / 4);
});

test.each(GRADES)('2,000 deals or more are %s, and a sample grades the same again', (grade) => {
  const deals = listedDeals(list, grade);
  expect(deals.length).toBeGreaterThanOrEqual(2000);
  const sample = shuffled(deals, seededRandom(1)).slice(0, soaked(8));
  expect(sample.filter((deal) => gradeDeal(deal) !== grade)).toEqual([]);
});

test('the hint does not win a deal that is left out', () => {
  const unlisted = Array.from({ length: 200 }, (_, place) => 30_001 + place).filter(
    (deal) => !gradeOf(list, deal),
  );
  expect(unlisted.length).toBeGreaterThan(1);
  for (const deal of unlisted.slice(0, soaked(1)))
    expect(['lost', 'unknown']).toContain(gradeDeal(deal));
});

test('the format has room for every deal', () => {
  const grades = Array.from({ length: LAST_DEAL }, (_, place) => GRADES[place % 4]);
  const whole = writeDealList(grades);
  expect(grades.every((grade, place) => gradeOf(whole, place + 1) === grade)).toBe(true);
  expect(() => writeDealList([...grades, 'easy'])).toThrow(/at most 999999/);
});

test('anything but a list names no deal', () => {
  expect(listedDeals(new TextEncoder().encode('<!doctype html>Not found'))).toEqual([]);
});
