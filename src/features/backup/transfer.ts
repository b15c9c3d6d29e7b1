import { GAMES, isFromNewerVersion, isUntouched, readRecord } from '../../core/record.ts';
import {
  earlierHands,
  replacesResult,
  resultOf,
  withResult,
  type GameRecord,
} from '../../core/record.ts';
import { splitMoves } from '../../core/rules.ts';
import { gameKey, type Saves } from '../../storage/saves.ts';
import type { Backup, Current } from './file.ts';
import { allGames, allValues } from '../statistics/shelf.ts';

const WRITES_AT_ONCE = 200;

const keyOf = ({ game, id }: GameRecord): string => gameKey(game, id);

/** Everything that the player would want on another device. */
export async function gather(saves: Saves): Promise<Backup> {
  const isWorthKeeping = (value: unknown): boolean => {
    const record = readRecord(value);
    return 'fault' in record ? record.fault === 'newer' : !isUntouched(record);
  };
  const parts: unknown[][] = [];
  for await (const values of allValues(saves)) parts.push(values.filter(isWorthKeeping));
  const current: Current = {};
  for (const game of GAMES) current[game] = (await saves.current(game))?.id;
  return { settings: await saves.settings(), current, games: parts.flat() };
}

/** Whether one copy of a game has gone further than another. */
function isFurther(one: GameRecord, other: GameRecord): boolean {
  const logOf = ({ moves, undone }: GameRecord): string => `${moves} ${undone}`.trim();
  const measures = (record: GameRecord, rival: GameRecord): number[] => [
    earlierHands(record).length,
    Number(logOf(record).startsWith(logOf(rival))),
    // Where the logs have parted, the copy with more changes behind it has seen more play.
    record.revision,
    splitMoves(logOf(record)).length,
    record.updated,
  ];
  const theirs = measures(other, one);
  const leads = measures(one, other).map((measure, place) => measure - theirs[place]);
  return (leads.find(Boolean) ?? 0) > 0;
}

/** The further of two copies, with the better result. It is `ours` itself if theirs adds nothing. */
function combined(ours: GameRecord, theirs: GameRecord): GameRecord {
  const [further, other] = isFurther(theirs, ours) ? [theirs, ours] : [ours, theirs];
  const result = resultOf(other);
  let kept = further;
  if (result && replacesResult(result.status, further.result)) {
    // A match's result means nothing apart from the hands that led to it.
    const sameHands = JSON.stringify(earlierHands(further)) === JSON.stringify(earlierHands(other));
    kept = sameHands && further.deal === other.deal ? withResult(further, result) : other;
  }
  if (kept === ours) return ours;
  return {
    ...kept,
    // A higher revision tells any tab that has this game open that it has been overtaken.
    revision: Math.max(theirs.revision, ours.revision + 1),
    hints: Math.max(ours.hints, theirs.hints),
    rewinds: Math.max(ours.rewinds, theirs.rewinds),
  };
}

export interface Plan {
  /** Games that this device lacks. */
  readonly added: readonly GameRecord[];
  /** Games that have gone further than this device's copies. */
  readonly further: readonly GameRecord[];
  /** How many it has already, played at least as far. */
  readonly known: number;
  /** Whether nothing has been played on this device. */
  readonly fresh: boolean;
}

/** What importing these games would change. It changes nothing. */
export async function planImport(saves: Saves, records: readonly GameRecord[]): Promise<Plan> {
  const offered = new Map<string, GameRecord>();
  for (const record of records) {
    const twin = offered.get(keyOf(record));
    offered.set(keyOf(record), twin ? combined(twin, record) : record);
  }
  const further: GameRecord[] = [];
  let known = 0;
  let fresh = true;
  for (const game of GAMES) {
    for await (const stored of allGames(saves, game)) {
      for (const ours of stored) {
        fresh &&= isUntouched(ours);
        const theirs = offered.get(keyOf(ours));
        offered.delete(keyOf(ours));
        if (theirs && combined(ours, theirs) !== ours) further.push(theirs);
        else if (theirs) known++;
      }
    }
  }
  return { added: [...offered.values()], further, known, fresh };
}

/** Decided again as it is written, since play may have gone on since the plan was made. */
function merged(theirs: GameRecord, stored: unknown): unknown {
  if (isFromNewerVersion(stored)) return stored;
  const ours = readRecord(stored);
  if ('fault' in ours) return theirs;
  const kept = combined(ours, theirs);
  return kept === ours ? stored : kept;
}

/**
 * Stores games, and resolves to whether all were stored. They bypass the queue of saves, where
 * the player's next move would have to wait behind thousands of them.
 */
export async function storeGames(
  saves: Saves,
  records: readonly GameRecord[],
  advance?: (done: number) => void,
): Promise<boolean> {
  await saves.store.settled;
  if (!saves.store.working) return false;
  for (let done = 0; done < records.length;) {
    const batch = records.slice(done, done + WRITES_AT_ONCE);
    try {
      await saves.store.store.update(batch.map(keyOf), (ours, index) => merged(batch[index], ours));
    } catch {
      return false;
    }
    done += batch.length;
    advance?.(done);
  }
  return true;
}
