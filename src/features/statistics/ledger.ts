import type { GameName, GameRecord } from '../../core/record.ts';
import type { Saves } from '../../storage/saves.ts';
import { GROUPS, OUTCOMES, entryOf, type Entry } from './entry.ts';
import { readRecent, recentKey } from './recent.ts';
import { allGames } from './shelf.ts';

/** Fewer games than this are read quickly enough without a summary. */
export const SUMMARISED_FROM = 500;
/** The latest games may still be open in other tabs, so a new summary does not settle them. */
const STILL_OPEN = 5;

const summaryKey = (game: GameName): string => `summary/${game}`;

const entriesOf = (records: readonly (GameRecord | undefined)[]): Entry[] =>
  records.flatMap((record) => (record && entryOf(record)) ?? []);

const inOrder = (entries: Entry[]): Entry[] => entries.sort((one, other) => one.at - other.at);

const isEntry = ({ id, deal, group, outcome, at, elapsed, moves }: Entry): boolean =>
  typeof id === 'string' &&
  GROUPS.includes(group) &&
  OUTCOMES.includes(outcome) &&
  [deal, at, elapsed, moves].every(Number.isInteger);

/** A summary is only a shortcut, so one that cannot be read is as good as none. */
function readSummary(stored: unknown): Entry[] | undefined {
  try {
    const entries = JSON.parse(stored as string) as Entry[];
    return entries.every(isEntry) ? entries : undefined;
  } catch {
    return undefined;
  }
}

/** The last summary, with the games that have been on the table since read afresh. */
async function quickLedger(saves: Saves, game: GameName): Promise<Entry[] | undefined> {
  const [stored, recent, current] = await Promise.all([
    saves.store.get(summaryKey(game)),
    saves.store.get(recentKey(game)).then(readRecent),
    saves.current(game),
  ]);
  if (!recent) return undefined;
  const changed = new Set(current ? [...recent, current.id] : recent);
  const records = Promise.all([...changed].map((id) => saves.game(game, id)));
  const settled = readSummary(stored)?.filter(({ id }) => !changed.has(id));
  return settled && inOrder(settled.concat(entriesOf(await records)));
}

/** It bypasses the queue of saves, so that a summary that does not fit never holds up a game. */
function keepSummary(saves: Saves, game: GameName, entries: readonly Entry[]): void {
  // One string is several times quicker to store and to fetch than as many objects.
  const summary = JSON.stringify(entries);
  saves.store.store
    .update([summaryKey(game), recentKey(game)], (stored, index) =>
      index ? (readRecent(stored) ?? []).slice(-STILL_OPEN) : summary,
    )
    .catch(console.warn);
}

/** An entry for every game, from the records themselves. It leaves a summary for next time. */
export async function fullLedger(saves: Saves, game: GameName): Promise<Entry[]> {
  const parts: Entry[][] = [];
  for await (const records of allGames(saves, game)) parts.push(entriesOf(records));
  const entries = inOrder(parts.flat());
  if (entries.length >= SUMMARISED_FROM && saves.store.working) keepSummary(saves, game, entries);
  return entries;
}

/** The games of one kind, oldest first: quickly if there is a summary, and then in full. */
export async function* readLedger(saves: Saves, game: GameName): AsyncGenerator<Entry[]> {
  const quick = await quickLedger(saves, game);
  if (quick) yield quick;
  yield fullLedger(saves, game);
}
