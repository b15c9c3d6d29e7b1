import type { GameName, GameRecord } from '../engine/record.ts';
import { gameKey, type Saves } from '../storage/saves.ts';
import { GROUPS, OUTCOMES, entryOf, type Entry } from './entry.ts';
import { allGames } from './shelf.ts';

/** Fewer games than this are read quickly enough without a summary. */
export const SUMMARISED_FROM = 500;
/** Past this many games that the summary lacks, it is quicker to read them all. */
const MOST_ADDED = 300;
/** The summary's latest games are the ones likely to have gone on since. */
const LATEST_REREAD = 10;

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

/** The last summary, with the games that are new since, the latest ones and the current one. */
async function quickLedger(saves: Saves, game: GameName): Promise<Entry[] | undefined> {
  const prefix = gameKey(game, '');
  const [summary, keys, current] = await Promise.all([
    saves.store.get(summaryKey(game)).then(readSummary),
    saves.store.keys(prefix),
    saves.current(game),
  ]);
  if (!summary) return undefined;
  const unread = new Set(keys.map((key) => key.slice(prefix.length)));
  const trusted = summary
    .slice(0, -LATEST_REREAD)
    .filter(({ id }) => id !== current?.id && unread.delete(id));
  if (unread.size > MOST_ADDED) return undefined;
  const records = await Promise.all([...unread].map((id) => saves.game(game, id)));
  return inOrder([...trusted, ...entriesOf(records)]);
}

/** An entry for every game, from the records themselves. It leaves a summary for next time. */
export async function fullLedger(saves: Saves, game: GameName): Promise<Entry[]> {
  const parts: Entry[][] = [];
  for await (const records of allGames(saves, game)) parts.push(entriesOf(records));
  const entries = inOrder(parts.flat());
  if (entries.length >= SUMMARISED_FROM && saves.store.working) {
    // One string is several times quicker to store and to fetch than as many objects.
    const value = JSON.stringify(entries);
    if (value !== (await saves.store.get(summaryKey(game))))
      saves.store.write(summaryKey(game), { value });
  }
  return entries;
}

/** The games of one kind, oldest first: quickly if there is a summary, and then in full. */
export async function* readLedger(saves: Saves, game: GameName): AsyncGenerator<Entry[]> {
  const quick = await quickLedger(saves, game);
  if (quick) yield quick;
  yield fullLedger(saves, game);
}
