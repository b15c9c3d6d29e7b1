import { isGameId, type SavedGame } from '../../core/record.ts';
import type { Saves } from '../../storage/saves.ts';

/** Past this many, it is as quick to read every game. */
const MOST_RECENT = 300;

/** The games that have been on the table since the last summary. Without a summary there is no list. */
export const recentKey = (game: string): string => `recent/${game}`;

export const readRecent = (stored: unknown): string[] | undefined =>
  Array.isArray(stored) ? stored.filter(isGameId) : undefined;

/** Adds a game to the list, if one is being kept. A list that has grown too long is given up. */
export function noteRecent(saves: Saves, { game, id }: SavedGame): void {
  function merge(stored: unknown): string[] | undefined {
    const others = readRecent(stored)?.filter((other) => other !== id);
    return others && others.length < MOST_RECENT ? [...others, id] : undefined;
  }
  saves.store.write(recentKey(game), { value: undefined, merge });
}
