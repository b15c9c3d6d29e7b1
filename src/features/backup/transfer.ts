import { mergeCopies } from '../../core/merge.ts';
import { isUntouched } from '../../core/stage.ts';
import { isFromNewerVersion, isObject, readRecord, samePosition } from '../../core/record.ts';
import type { SavedGame } from '../../core/record.ts';
import { gameKey, type Saves } from '../../storage/saves.ts';
import { gamesInParts, valuesInParts } from '../../storage/in-parts.ts';
import type { Backup, Current } from './file.ts';

const WRITES_AT_ONCE = 200;

const keyOf = ({ game, id }: SavedGame): string => gameKey(game, id);

/** Everything that the player would want on another device. */
export async function gather(saves: Saves): Promise<Backup> {
  function toBackup(value: unknown): unknown[] {
    // Whoever had a shared table's key could sit down there, and see every card.
    const { phones, ...game } = isObject(value) ? value : { phones: undefined };
    const record = readRecord(game, saves.formats);
    return ('fault' in record ? record.fault === 'newer' : !isUntouched(record)) ? [game] : [];
  }
  const parts: unknown[][] = [];
  for await (const values of valuesInParts(saves)) parts.push(values.flatMap(toBackup));
  const current: Current = {};
  for (const { name } of saves.formats) current[name] = (await saves.current(name))?.id;
  return { settings: await saves.settings(), current, games: parts.flat() };
}

/** Whether a copy from a file has anything that this device's lacks: play, or a result. */
function addsTo(ours: SavedGame, theirs: SavedGame): boolean {
  // A game at a shared table follows that table, and must keep its key.
  if (ours.phones) return false;
  const merged = mergeCopies(ours, theirs);
  return !samePosition(merged, ours) || merged.result?.status !== ours.result?.status;
}

/** An older backup may hold a table's key. Marked so, it is not used until the player has been asked. */
const markImported = (record: SavedGame): SavedGame =>
  isObject(record.phones) ? { ...record, phones: { ...record.phones, imported: true } } : record;

export interface Plan {
  /** Games that this device lacks. */
  readonly added: readonly SavedGame[];
  /** Games that have gone further than this device's copies. */
  readonly further: readonly SavedGame[];
  /** How many it has already, played at least as far. */
  readonly known: number;
  /** Whether no game has been played to an end on this device. */
  readonly fresh: boolean;
}

/** What importing these games would change. It changes nothing. */
export async function planImport(saves: Saves, records: readonly SavedGame[]): Promise<Plan> {
  const offered = new Map<string, SavedGame>();
  for (const record of records.map(markImported)) {
    const twin = offered.get(keyOf(record));
    offered.set(keyOf(record), twin ? mergeCopies(twin, record) : record);
  }
  const further: SavedGame[] = [];
  let known = 0;
  let fresh = true;
  for (const { name } of saves.formats) {
    for await (const stored of gamesInParts(saves, name)) {
      for (const ours of stored) {
        fresh &&= !ours.result;
        const theirs = offered.get(keyOf(ours));
        offered.delete(keyOf(ours));
        if (theirs && addsTo(ours, theirs)) further.push(theirs);
        else if (theirs) known++;
      }
    }
  }
  return { added: [...offered.values()], further, known, fresh };
}

/** Decided again as it is written, since play may have gone on since the plan was made. */
function merged(saves: Saves, theirs: SavedGame, stored: unknown): unknown {
  if (isFromNewerVersion(stored)) return stored;
  const ours = readRecord(stored, saves.formats);
  if ('fault' in ours) return theirs;
  return addsTo(ours, theirs) ? mergeCopies(ours, theirs) : stored;
}

/**
 * Stores games, and resolves to whether all were stored. They bypass the queue of saves, where
 * the player's next move would have to wait behind thousands of them.
 */
export async function storeGames(
  saves: Saves,
  records: readonly SavedGame[],
  advance?: (done: number) => void,
): Promise<boolean> {
  if (!(await saves.store.retry())) return false;
  for (let done = 0; done < records.length;) {
    const batch = records.slice(done, done + WRITES_AT_ONCE);
    try {
      await saves.store.direct.update(batch.map(keyOf), (ours, index) =>
        merged(saves, batch[index], ours),
      );
    } catch {
      return false;
    }
    done += batch.length;
    advance?.(done);
  }
  return true;
}
