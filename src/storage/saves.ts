import { firstOf } from '../core/arrays.ts';
import { mergeCopies } from '../core/merge.ts';
import { FORMAT_VERSION, isFromNewerVersion, isGameId, isObject } from '../core/record.ts';
import { sameData } from '../core/same-data.ts';
import { isUntouched } from '../core/stage.ts';
import { readRecord, samePosition, type SavedGame } from '../core/record.ts';
import { RetryingStore } from './retrying-store.ts';
import { readSettings, type Settings, type StoredGame } from './settings.ts';
import type { Store } from './store.ts';

const SETTINGS = 'settings';
const currentKey = (game: string): string => `current/${game}`;
const previousKey = (game: string): string => `previous/${game}`;
export const gameKey = (game: string, id: string): string => `game/${game}/${id}`;

/** The game being played here. */
interface OpenGame {
  /** The record as it was last given to `save`. Its revision goes up with each change of position. */
  record: SavedGame;
  /** The revision that the store held when this tab last read or wrote the game. */
  stored: number;
  /** A newer version has saved this game, so this one cannot. */
  outdated?: boolean;
}

/**
 * What to store for a game. Until its position changes, it stays in the version that wrote it, and
 * only fields that differ, such as the clock, are set. A tab that still runs that version can then save.
 */
function toStore(value: unknown, stored: SavedGame, next: SavedGame): unknown {
  if (!samePosition(stored, next)) return next;
  const changed = (Object.keys({ ...stored, ...next }) as (keyof SavedGame)[]).filter(
    (field) => !sameData(stored[field], next[field]),
  );
  if (!changed.length) return value;
  const patched: Record<string, unknown> = { ...(value as object) };
  for (const field of changed) {
    if (next[field] === undefined) delete patched[field];
    else patched[field] = next[field];
  }
  return patched;
}

export interface SavesListener {
  working(working: boolean): void;
  /** A stored value could not be used. */
  fault(fault: 'damaged' | 'newer'): void;
  /** A move here was not saved, since a newer version has saved this game. */
  outdated(): void;
  /** Another tab has taken this game further, and its record was kept in place of ours. */
  overtaken(record: SavedGame): void;
}

/** Games and settings in a store. docs/saves.md lists the keys. */
export class Saves {
  readonly store: RetryingStore;
  /** The id of each game that has been on the table here. */
  readonly opened = new Set<string>();
  private playing?: OpenGame;
  private unsavedSettings: Partial<Settings> = {};

  constructor(
    store: Store,
    readonly formats: readonly StoredGame[],
    private readonly listener: SavesListener,
  ) {
    this.store = new RetryingStore(store, (working) => listener.working(working));
  }

  /** Whether the game on the table cannot be saved, since a newer version has saved it. */
  get outdated(): boolean {
    return Boolean(this.playing?.outdated);
  }

  async settings(): Promise<Settings> {
    const stored = await this.store.get(SETTINGS);
    let faulty = isFromNewerVersion(stored);
    const settings = readSettings(stored, this.formats, () => (faulty = true));
    if (faulty) this.reject(SETTINGS, stored, () => ({ ...settings, version: FORMAT_VERSION }));
    return settings;
  }

  /** Only the changed fields are written, so that two tabs do not undo each other's settings. */
  saveSettings(settings: Settings, changed: Partial<Settings>): void {
    const unsaved = (this.unsavedSettings = { ...this.unsavedSettings, ...changed });
    this.store.write(SETTINGS, {
      value: settings,
      merge: (stored) => ({
        // Settings that a later release added are kept.
        ...(isObject(stored) && stored),
        ...readSettings(stored, this.formats),
        ...unsaved,
        version: FORMAT_VERSION,
      }),
      landed: () => {
        if (unsaved === this.unsavedSettings) this.unsavedSettings = {};
      },
    });
  }

  /** The game to resume: `preferred` if that is stored, or else the one that any tab last opened. */
  async current(game: string, preferred?: string): Promise<SavedGame | undefined> {
    const pointer = await this.store.get(currentKey(game));
    for (const id of [preferred, pointer].filter(isGameId)) {
      const key = gameKey(game, id);
      const stored = await this.store.get(key);
      if (stored !== undefined) return this.check(key, stored);
    }
    if (pointer === undefined) return undefined;
    if (!isGameId(pointer)) this.reject(currentKey(game), pointer);
    return firstOf(await this.games(game));
  }

  /** The played game that last gave way to another. */
  async previous(game: string): Promise<SavedGame | undefined> {
    const id = await this.store.get(previousKey(game));
    return isGameId(id) ? this.game(game, id) : undefined;
  }

  async game(game: string, id: string): Promise<SavedGame | undefined> {
    const key = gameKey(game, id);
    const stored = await this.store.get(key);
    return stored === undefined ? undefined : this.check(key, stored);
  }

  /** The games whose ids begin with `idStart` (`12-` finds deal 12), the last played first. */
  async games(game: string, idStart = ''): Promise<SavedGame[]> {
    const entries = await this.store.entries(gameKey(game, idStart));
    return entries
      .flatMap(([key, stored]) => this.check(key, stored) ?? [])
      .sort((one, other) => other.updated - one.updated);
  }

  async dealsPlayed(game: string): Promise<Set<number>> {
    const prefix = gameKey(game, '');
    const keys = await this.store.keys(prefix);
    return new Set(keys.map((key) => parseInt(key.slice(prefix.length))));
  }

  /** Makes this the game that `save` writes, and that a reload resumes. */
  open(record: SavedGame): void {
    this.playing = { record, stored: record.revision };
    this.opened.add(record.id);
    this.save(record);
    this.makeCurrent(record);
  }

  makeCurrent({ game, id }: SavedGame): void {
    this.store.write(currentKey(game), { value: id });
  }

  makePrevious({ game, id }: SavedGame): void {
    this.store.write(previousKey(game), { value: id });
  }

  save(saved: SavedGame): void {
    const key = gameKey(saved.game, saved.id);
    const { playing } = this;
    const open: OpenGame =
      playing?.record.id === saved.id ? playing : { record: saved, stored: saved.revision };
    // Only a new position raises the revision. Otherwise a tab that merely saves its clock would
    // overwrite another's moves.
    const moved = !samePosition(open.record, saved);
    const revision = open.record.revision + Number(moved);
    const record = (open.record = { ...saved, revision });
    const mergeWith = (stored: SavedGame): SavedGame => {
      if (stored.revision <= open.stored) return mergeCopies(stored, record, record);
      if (revision <= open.stored) return mergeCopies(stored, record, stored);
      // Another tab has saved this game since we read it, and the higher revision wins. Our moves
      // count as one, so that a stale tab cannot win by playing fast. If we could not save, we
      // could not have learnt of the other tab either, so then each of them counts.
      const claimed = this.store.working ? open.stored + 1 : revision;
      return mergeCopies(stored, { ...record, revision: claimed });
    };
    this.store.write(key, {
      value: record,
      merge: (value) => {
        const stored = this.gameAt(key, value);
        return stored ? toStore(value, stored, mergeWith(stored)) : record;
      },
      landed: (value) => {
        const kept = this.gameAt(key, value);
        if (isFromNewerVersion(value)) {
          this.listener.fault('newer');
          const isNews = moved || !open.outdated;
          open.outdated = true;
          if (isNews && open === this.playing) this.listener.outdated();
        } else if (kept && samePosition(kept, record)) {
          const unsaved = open.record.revision - revision;
          open.stored = kept.revision;
          open.record = { ...open.record, revision: kept.revision + unsaved };
        } else if (kept && open === this.playing) this.listener.overtaken(kept);
      },
    });
  }

  /** Records why a game is not on the table. Passing undefined clears that mark. */
  setAside(record: SavedGame, aside: SavedGame['aside']): void {
    const key = gameKey(record.game, record.id);
    this.store.write(key, {
      value: { ...record, aside },
      merge: (value) => ({
        ...(isObject(value) && this.gameAt(key, value) ? value : record),
        aside,
      }),
    });
  }

  /** Forgets a game that was dealt and never played, unless another tab has since played it. */
  discard({ game, id }: SavedGame): void {
    const key = gameKey(game, id);
    this.store.write(key, {
      value: undefined,
      merge: (value) => {
        const stored = this.gameAt(key, value);
        return stored && isUntouched(stored) ? undefined : value;
      },
    });
  }

  /** Keeps a copy of something damaged, in case it can be mended by hand. */
  keepDamaged(key: string, value: unknown): void {
    this.store.write(`damaged/${key}`, { value });
  }

  /** Deals with a value that cannot be used. A damaged one is put aside, and `mend` gives its replacement. */
  private reject(key: string, value: unknown, mend?: (stored: unknown) => unknown): void {
    if (isFromNewerVersion(value)) return this.listener.fault('newer');
    this.keepDamaged(key, value);
    this.store.write(key, { value: mend?.(value), merge: mend });
    this.listener.fault('damaged');
  }

  /** Reads a record. One under the wrong key counts as damaged, or it would be counted twice. */
  private gameAt(key: string, stored: unknown): SavedGame | undefined {
    const record = readRecord(stored, this.formats);
    return 'fault' in record || gameKey(record.game, record.id) !== key ? undefined : record;
  }

  private check(key: string, stored: unknown): SavedGame | undefined {
    const record = this.gameAt(key, stored);
    // By the time it is removed, a tab that has the game open may have saved a sound copy.
    if (!record) this.reject(key, stored, (latest) => this.gameAt(key, latest));
    return record;
  }
}
