import { DAY_MS, addDays, dayNumber } from '../../../core/dates.ts';
import { isWin, outcomeOf, type SavedGame } from '../../../core/record.ts';
import type { Saves } from '../../../storage/saves.ts';
import { SOLITAIRE, isSolitaire, solitaireFormat } from '../rules/record.ts';
import { DAILY_PREFIX, dailyDeal } from './deals.ts';

/** A date has ended everywhere on Earth this long after it began in UTC. */
const DATE_LASTS_MS = 1.5 * DAY_MS;

/** From worst to best. Only the last two keep a streak going. */
type Mark = 'begun' | 'late' | 'aided' | 'won';

/** How each date's deal has gone. */
export type Calendar = ReadonlyMap<string, Mark>;

export function calendarOf(records: readonly SavedGame[]): Calendar {
  const tries = new Map<string, SavedGame[]>();
  for (const record of records) {
    const date = isSolitaire(record) && record.daily;
    if (!date || dailyDeal(date) !== record.deal || !solitaireFormat.isBegun(record)) continue;
    tries.set(date, [...(tries.get(date) ?? []), record]);
  }
  const markOf = (date: string, games: SavedGame[]): Mark => {
    const outcomes = games.map(outcomeOf);
    if (!outcomes.some(isWin)) return 'begun';
    // Not by the local clock, or a journey could break a streak after the fact.
    const end = dayNumber(date) * DAY_MS + DATE_LASTS_MS;
    if (games.every(({ started }) => started >= end)) return 'late';
    return outcomes.includes('won') ? 'won' : 'aided';
  };
  return new Map([...tries].map(([date, games]) => [date, markOf(date, games)]));
}

export const readCalendar = async (saves: Saves): Promise<Calendar> =>
  calendarOf(await saves.games(SOLITAIRE, DAILY_PREFIX));

/** The current streak stands until today is over. */
export function streaksOf(calendar: Calendar, today: string): { current: number; longest: number } {
  const lengths = new Map<string, number>();
  for (const date of [...calendar.keys()].sort()) {
    const mark = calendar.get(date);
    if (mark === 'won' || mark === 'aided')
      lengths.set(date, (lengths.get(addDays(date, -1)) ?? 0) + 1);
  }
  return {
    current: lengths.get(today) ?? lengths.get(addDays(today, -1)) ?? 0,
    longest: Math.max(0, ...lengths.values()),
  };
}
