import { createHash } from 'node:crypto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DAILY_PREFIX } from '../../../../../src/games/solitaire/rules/record.ts';
import { isWon, startSolitaire } from '../../../../../src/games/solitaire/rules/rules.ts';
import { FIRST_DATE, dailyDeal } from '../../../../../src/games/solitaire/rules/daily-deals.ts';
import { addDays, dateOf, startOf } from '../../../../../src/core/dates.ts';
import { readPosition } from '../../../../../src/games/solitaire/rules/position-code.ts';
import {
  calendarOf,
  streaksOf,
} from '../../../../../src/games/solitaire/features/daily/calendar.ts';
import { weekdayOf } from '../../../../../src/games/solitaire/features/daily/week.ts';
import { DAILY_WINS, HOUR, solitaireGame } from '../../../../support/records.js';
import { SOAKING } from '../../../../support/soak.js';

const dateAt = (day) => addDays(FIRST_DATE, day);
const SIX_YEARS = Array.from({ length: 2191 }, (_, day) => dailyDeal(dateAt(day)));

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['2026-01-01', 900_002],
  ['2026-12-25', 900_774],
  ['2031-12-31', 904_577],
  ['2032-01-01', 900_002],
  ['2025-12-31', 904_577],
])('the deal of %s is %i for good', (date, deal) => {
  expect(dailyDeal(date)).toBe(deal);
});

test('no date’s deal has changed since the first release', () => {
  expect(createHash('sha256').update(SIX_YEARS.join()).digest('hex').slice(0, 16)).toBe(
    'e582c5e3d8eacbb9',
  );
});

test('six years pass without a repeat, and each deal has a line that wins it', () => {
  expect(new Set(SIX_YEARS).size).toBe(DAILY_WINS.length);
  const unproven = SIX_YEARS.filter((deal, day) => {
    const code = DAILY_WINS[day];
    if (!code.startsWith(`1-${deal}-`) || !String(deal).startsWith(DAILY_PREFIX)) return true;
    // The list cannot change, so outside a soak a sample shows that the rules have not.
    if (!SOAKING && day % 10) return false;
    return !isWon(startSolitaire(deal).replay(readPosition(code).moves).log.state);
  });
  expect(unproven).toEqual([]);
});

test.each([
  ['Pacific/Auckland', '2026-03-09'],
  ['America/Los_Angeles', '2026-03-08'],
])('the date in %s is the local one', (zone, date) => {
  vi.stubEnv('TZ', zone);
  expect(dateOf(Date.parse('2026-03-08T20:00Z'))).toBe(date);
});

test('a day that loses its midnight to summer time still has a start', () => {
  vi.stubEnv('TZ', 'America/Santiago');
  const start = startOf('2026-09-06').getTime();
  expect([dateOf(start - 1), dateOf(start)]).toEqual(['2026-09-05', '2026-09-06']);
});

describe('the calendar', () => {
  const played = (day, { hours = 12, ...options } = {}) =>
    solitaireGame(day, {
      daily: dateAt(day),
      ...(hours > 24 && { late: true }),
      at: Date.parse(dateAt(day)) + hours * HOUR,
      ...options,
    });
  const marksOf = (...games) => [...calendarOf(games).marks.values()];

  test('marks each date by its best try', () => {
    expect(marksOf(played(1, { status: 'lost' }), played(1, { aided: true }))).toEqual(['aided']);
    expect(marksOf(played(1, { aided: true }), played(1))).toEqual(['won']);
    expect(marksOf(played(1, { status: 'watched' }))).toEqual(['begun']);
    expect(marksOf(played(1, { hours: 40 }))).toEqual(['late']);
  });

  test('counts a deal begun on its day, however late it is won', () => {
    expect(marksOf(played(1, { status: 'lost' }), played(1, { hours: 90 }))).toEqual(['won']);
  });

  test('ignores a game that is not its date’s deal', () => {
    expect(marksOf(played(1, { daily: dateAt(2) }), played(1, { daily: '2026-13-45' }))).toEqual(
      [],
    );
  });

  test('keeps a streak until today is over, and a late win does not mend one', () => {
    const games = [28, 29, 30, 31, 33, 34].map((day) => played(day));
    const calendar = calendarOf([...games, played(32, { hours: 60 })]);
    expect(streaksOf(calendar, dateAt(34))).toMatchObject({ current: 2, longest: 4 });
    expect(streaksOf(calendar, dateAt(35)).current).toBe(2);
    expect(streaksOf(calendar, dateAt(36)).current).toBe(0);
  });
});

test.each([
  ['getWeekInfo()', { getWeekInfo: () => ({ firstDay: 7 }) }, 0],
  ['only weekInfo', { weekInfo: { firstDay: 7 } }, 0],
  ['neither', {}, 6],
])('in a browser with %s, a Sunday has its place in an American week', (_, locale, place) => {
  const spy = vi.spyOn(Intl, 'Locale').mockImplementation(function () {
    return locale;
  });
  const found = weekdayOf('2026-03-01', 'en-US');
  spy.mockRestore();
  expect(found).toBe(place);
});
