import { addDays, currentZone, today } from '../../../../core/dates.ts';
import { isWin, outcomeOf } from '../../../../core/counting.ts';
import type { SavedGame } from '../../../../core/record.ts';
import type { Saves } from '../../../../storage/saves.ts';
import { DAILY_PREFIX, SOLITAIRE, isSolitaire, solitaireFormat } from '../../rules/record.ts';
import type { SolitaireRecord } from '../../rules/record.ts';
import { dailyDeal, withDate } from '../../rules/daily-deals.ts';

/** From worst to best. The last two are in a streak, and a `begun` day can still join one. */
type Mark = 'begunLate' | 'begun' | 'late' | 'aided' | 'won';

export interface Calendar {
  /** How each date's deal has gone. */
  readonly marks: ReadonlyMap<string, Mark>;
  /** The dates that were lost in crossing the date line. They break no streak. */
  readonly skipped: ReadonlySet<string>;
}

/** In minutes. Only the date line puts a clock forward by so much. */
const DATE_LINE = 12 * 60;

export const isInStreak = (mark?: Mark): boolean => mark === 'won' || mark === 'aided';

function markOf(games: readonly SolitaireRecord[]): Mark {
  const outcomes = games.map(outcomeOf);
  const late = games.every((game) => game.late);
  if (!outcomes.some(isWin)) return late ? 'begunLate' : 'begun';
  return late ? 'late' : outcomes.includes('won') ? 'won' : 'aided';
}

function skippedDates(tries: ReadonlyMap<string, SolitaireRecord[]>): Set<string> {
  const zonesOn = (date: string): number[] => [
    ...(tries.get(date) ?? []).flatMap(({ zone, late }) => (late ? [] : (zone ?? []))),
    ...(date === today() ? [currentZone()] : []),
  ];
  const leftOn = (date: string): boolean =>
    Math.max(...zonesOn(addDays(date, 2))) - Math.min(...zonesOn(date)) >= DATE_LINE;
  return new Set([...tries.keys()].filter(leftOn).map((date) => addDays(date, 1)));
}

export function calendarOf(records: readonly SavedGame[]): Calendar {
  const tries = new Map<string, SolitaireRecord[]>();
  for (const record of records.filter(isSolitaire).map(withDate)) {
    const date = record.daily;
    if (!date || dailyDeal(date) !== record.deal || !solitaireFormat.isBegun(record)) continue;
    tries.set(date, [...(tries.get(date) ?? []), record]);
  }
  const marks = new Map([...tries].map(([date, games]) => [date, markOf(games)]));
  return { marks, skipped: skippedDates(tries) };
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

export function streaksOf({ marks, skipped }: Calendar, now: string): Streaks {
  const lengths = new Map<string, number>();
  for (const date of [...new Set([...marks.keys(), ...skipped])].sort()) {
    const before = lengths.get(addDays(date, -1));
    if (date > now) break;
    if (isInStreak(marks.get(date))) lengths.set(date, (before ?? 0) + 1);
    else if (before && skipped.has(date)) lengths.set(date, before);
  }
  const yesterday = addDays(now, -1);
  const hangs = marks.get(yesterday) === 'begun' && !lengths.has(yesterday);
  const atStake = hangs ? lengths.get(addDays(now, -2)) : undefined;
  return {
    current: lengths.get(now) ?? lengths.get(yesterday) ?? atStake ?? 0,
    longest: Math.max(0, ...lengths.values()),
    hangsOnYesterday: atStake !== undefined,
  };
}
