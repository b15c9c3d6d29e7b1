import { addDays } from '../../../../core/dates.ts';
import { isWin, outcomeOf } from '../../../../core/counting.ts';
import type { SavedGame } from '../../../../core/record.ts';
import type { Saves } from '../../../../storage/saves.ts';
import { DAILY_PREFIX, SOLITAIRE, isSolitaire, solitaireFormat } from '../../rules/record.ts';
import type { SolitaireRecord } from '../../rules/record.ts';
import { dailyDeal, withDate } from '../../rules/daily-deals.ts';

/** From worst to best. The last two are in a streak, and a `begun` day can still join one. */
type Mark = 'begunLate' | 'begun' | 'late' | 'aided' | 'won';

/** How each date's deal has gone. */
export type Calendar = ReadonlyMap<string, Mark>;

function markOf(games: readonly SolitaireRecord[]): Mark {
  const outcomes = games.map(outcomeOf);
  const late = games.every((game) => game.late);
  if (!outcomes.some(isWin)) return late ? 'begunLate' : 'begun';
  return late ? 'late' : outcomes.includes('won') ? 'won' : 'aided';
}

export function calendarOf(records: readonly SavedGame[]): Calendar {
  const tries = new Map<string, SolitaireRecord[]>();
  for (const record of records.filter(isSolitaire).map(withDate)) {
    const date = record.daily;
    if (!date || dailyDeal(date) !== record.deal || !solitaireFormat.isBegun(record)) continue;
    tries.set(date, [...(tries.get(date) ?? []), record]);
  }
  return new Map([...tries].map(([date, games]) => [date, markOf(games)]));
}

export const readCalendar = async (saves: Saves): Promise<Calendar> =>
  calendarOf(await saves.games(SOLITAIRE, DAILY_PREFIX));

export interface Streaks {
  /** It stands until today is over, and while yesterday's game can still join it. */
  readonly current: number;
  readonly longest: number;
  /** Whether winning yesterday's game would keep a streak, or join two. */
  readonly hangsOnYesterday: boolean;
}

export function streaksOf(calendar: Calendar, today: string): Streaks {
  const lengths = new Map<string, number>();
  for (const date of [...calendar.keys()].sort()) {
    const mark = calendar.get(date);
    if (mark === 'won' || mark === 'aided')
      lengths.set(date, (lengths.get(addDays(date, -1)) ?? 0) + 1);
  }
  const yesterday = addDays(today, -1);
  const atStake = calendar.get(yesterday) === 'begun' ? lengths.get(addDays(today, -2)) : undefined;
  return {
    current: lengths.get(today) ?? lengths.get(yesterday) ?? atStake ?? 0,
    longest: Math.max(0, ...lengths.values()),
    hangsOnYesterday: atStake !== undefined,
  };
}
