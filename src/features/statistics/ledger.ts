import * as v from 'valibot';
import type { SavedGame } from '../../core/record.ts';
import type { Saves } from '../../storage/saves.ts';
import { gamesInParts } from '../../storage/in-parts.ts';
import { entryOf, entrySchema, type CountedGame, type Entry } from './entry.ts';
import { readRecent, recentKey } from './recent.ts';

/** Fewer games than this are read quickly enough without a summary. */
export const SUMMARISED_FROM = 500;
/** The latest games may still be open in other tabs, so a new summary does not settle them. */
const STILL_OPEN = 5;

const summaryKey = (game: string): string => `summary/${game}`;

const entriesOf = (game: CountedGame, records: readonly (SavedGame | undefined)[]): Entry[] =>
  records.flatMap((record) => (record && entryOf(game, record)) ?? []);

const inOrder = (entries: Entry[]): Entry[] => entries.sort((one, other) => one.at - other.at);

/** A summary is only a shortcut, so one that cannot be read is as good as none. */
function readSummary(stored: unknown): Entry[] | undefined {
  try {
    return v.parse(v.array(entrySchema), JSON.parse(stored as string));
  } catch {
    return undefined;
  }
}

/** The last summary, with the games that have been on the table since read afresh. */
async function quickLedger(saves: Saves, game: CountedGame): Promise<Entry[] | undefined> {
  const [stored, recent, current] = await Promise.all([
    saves.store.get(summaryKey(game.name)),
    saves.store.get(recentKey(game.name)).then(readRecent),
    saves.current(game.name),
  ]);
  if (!recent) return undefined;
  const changed = new Set(current ? [...recent, current.id] : recent);
  const records = Promise.all([...changed].map((id) => saves.game(game.name, id)));
  const settled = readSummary(stored)?.filter(({ id }) => !changed.has(id));
  return settled && inOrder(settled.concat(entriesOf(game, await records)));
}

/** It bypasses the queue of saves, so that a summary that does not fit never holds up a game. */
function keepSummary(saves: Saves, game: string, entries: readonly Entry[]): void {
  // One string is several times quicker to store and to fetch than as many objects.
  const summary = JSON.stringify(entries);
  saves.store.direct
    .update([summaryKey(game), recentKey(game)], (stored, index) =>
      index ? (readRecent(stored) ?? []).slice(-STILL_OPEN) : summary,
    )
    .catch(console.warn);
}

/** An entry for every game, from the records themselves. It leaves a summary for next time. */
export async function fullLedger(saves: Saves, game: CountedGame): Promise<Entry[]> {
  const parts: Entry[][] = [];
  for await (const records of gamesInParts(saves, game.name)) parts.push(entriesOf(game, records));
  const entries = inOrder(parts.flat());
  if (entries.length >= SUMMARISED_FROM && saves.store.working)
    keepSummary(saves, game.name, entries);
  return entries;
}

/** The games of one kind, oldest first: quickly if there is a summary, and then in full. */
export async function* readLedger(saves: Saves, game: CountedGame): AsyncGenerator<Entry[]> {
  const quick = await quickLedger(saves, game);
  if (quick) yield quick;
  yield fullLedger(saves, game);
}
