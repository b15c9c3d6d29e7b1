import { countOnce, hasResult, isWin } from '../../core/counting.ts';
import { dateOf, startOf } from '../../core/dates.ts';
import type { GameHistory } from '../../ui/game-definition.ts';
import type { Entry } from './entry.ts';

export const CHART_DAYS = 14;

export interface Figures {
  played: number;
  /** With or without aid. */
  won: number;
  unaided: number;
  /** Left without a result. They are among those played. */
  abandoned: number;
  streak: number;
  longestStreak: number;
  /** Among unaided wins, as is `fewestMoves`. */
  bestTime?: number;
  fewestMoves?: number;
}

export interface Statistics {
  readonly all: Figures;
  readonly groups: readonly (readonly [group: string, Figures])[];
  /** The latest days with any play, oldest first. */
  readonly days: readonly (readonly [date: string, Figures])[];
  /** Finished games that are nobody's own, such as those of several people. */
  readonly uncounted: number;
  /** The games that have a result, latest first. */
  readonly history: readonly Entry[];
}

function figuresOf(entries: readonly Entry[]): Figures {
  const sum: Figures = { played: 0, won: 0, unaided: 0, abandoned: 0, streak: 0, longestStreak: 0 };
  for (const { outcome, elapsed, moves } of entries) {
    sum.played++;
    if (isWin(outcome)) sum.won++;
    if (outcome === 'open') sum.abandoned++;
    sum.streak = isWin(outcome) ? sum.streak + 1 : 0;
    sum.longestStreak = Math.max(sum.longestStreak, sum.streak);
    if (outcome !== 'won') continue;
    sum.unaided++;
    sum.bestTime = Math.min(sum.bestTime ?? elapsed, elapsed);
    sum.fewestMoves = Math.min(sum.fewestMoves ?? moves, moves);
  }
  return sum;
}

function latestDays(entries: readonly Entry[]): [string, Figures][] {
  const days: [string, Figures][] = [];
  for (let end = entries.length; end > 0 && days.length < CHART_DAYS;) {
    const date = dateOf(entries[end - 1].at);
    const midnight = startOf(date).getTime();
    let start = end - 1;
    while (start > 0 && entries[start - 1].at >= midnight) start--;
    days.unshift([date, figuresOf(entries.slice(start, end))]);
    end = start;
  }
  return days;
}

/** `entries` are oldest first. The game in progress counts only once it has a result. */
export function statisticsOf(
  game: Pick<GameHistory, 'groups' | 'uncounted'>,
  entries: readonly Entry[],
  inProgress?: Pick<Entry, 'id' | 'origin'>,
): Statistics {
  const isOwn = ({ group }: Entry): boolean => group !== game.uncounted;
  const games = countOnce(entries, inProgress);
  const counted = games.filter(isOwn);
  const history = games.filter(({ outcome }) => hasResult(outcome)).reverse();
  const groups = game.groups.map(
    (name) =>
      [name, figuresOf(counted.filter(({ group }) => group.split(' ').includes(name)))] as const,
  );
  return {
    all: figuresOf(counted),
    groups: groups.filter(([, { played }]) => played > 0),
    days: latestDays(counted),
    uncounted: history.filter((entry) => !isOwn(entry)).length,
    history,
  };
}

/** In whole percent, and never 0 or 100 unless that is exact. */
export function winRate({ won, played }: Figures): number {
  if (won === 0) return 0;
  return won === played ? 100 : Math.min(99, Math.max(1, Math.round((100 * won) / played)));
}
