import { FORMAT_VERSION, isFromNewerVersion, isGameId, isUntouched } from '../core/record.ts';
import { readRecord, samePosition, type GameName, type GameRecord } from '../core/record.ts';
import { isObject } from '../core/shape.ts';
import { mergeGames } from '../core/merge.ts';
import { PatientStore } from './retrying-store.ts';
import { readSettings, type Settings } from './settings.ts';
import type { Store } from './store.ts';

const SETTINGS = 'settings';
const currentKey = (game: GameName): string => `current/${game}`;
export const gameKey = (game: GameName, id: string): string => `game/${game}/${id}`;

/** A record is sound only under its own key: elsewhere it would be counted twice. */
function gameAt(key: string, stored: unknown): GameRecord | undefined {
  const record = readRecord(stored);
  return 'fault' in record || gameKey(record.game, record.id) !== key ? undefined : record;
}

export interface SavesListener {
  working(working: boolean): void;
  /** A stored value could not be used. */
  fault(fault: 'damaged' | 'newer'): void;
  /** Another tab has taken this game further, and its record was kept in place of ours. */
  overtaken(record: GameRecord): void;
}

/** Games and settings in a store. docs/saves.md lists the keys. */
export class Saves {
  readonly store: PatientStore;
  /** The id of each game that has been on the table here. */
  readonly opened = new Set<string>();
  /** Called each time the store works again after a failure. */
  onRecovery?: () => void;
  /** The game being played here, and the stored revision that it builds on. */
  private base = { id: '', revision: 0 };
  private unsavedSettings: Partial<Settings> = {};

  constructor(
    store: Store,
    private readonly listener: SavesListener,
  ) {
    this.store = new PatientStore(store, (working) => {
      listener.working(working);
      if (working) this.onRecovery?.();
    });
  }

  async settings(): Promise<Settings> {
    const stored = await this.store.get(SETTINGS);
    let faulty = isFromNewerVersion(stored);
    const settings = readSettings(stored, () => (faulty = true));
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
        ...readSettings(stored),
        ...unsaved,
        version: FORMAT_VERSION,
      }),
      landed: () => {
        if (unsaved === this.unsavedSettings) this.unsavedSettings = {};
      },
    });
  }

  /** The game last on the table: the one with this id if it is stored, or else any tab's. */
  async current(game: GameName, preferred?: string): Promise<GameRecord | undefined> {
    const pointer = await this.store.get(currentKey(game));
    for (const id of [preferred, pointer].filter(isGameId)) {
      const key = gameKey(game, id);
      const stored = await this.store.get(key);
      if (stored !== undefined) return this.check(key, stored);
    }
    if (pointer === undefined) return undefined;
    if (!isGameId(pointer)) this.reject(currentKey(game), pointer);
    return (await this.games(game)).at(0);
  }

  async game(game: GameName, id: string): Promise<GameRecord | undefined> {
    const key = gameKey(game, id);
    const stored = await this.store.get(key);
    return stored === undefined ? undefined : this.check(key, stored);
  }

  /** Every stored game, or those that began with one deal; the last played first. */
  async games(game: GameName, deal?: number): Promise<GameRecord[]> {
    const entries = await this.store.entries(gameKey(game, deal ? `${deal}-` : ''));
    return entries
      .flatMap(([key, stored]) => this.check(key, stored) ?? [])
      .sort((one, other) => other.updated - one.updated);
  }

  async dealsPlayed(game: GameName): Promise<Set<number>> {
    const prefix = gameKey(game, '');
    const keys = await this.store.keys(prefix);
    return new Set(keys.map((key) => parseInt(key.slice(prefix.length))));
  }

  /** Makes this the game that `save` writes, and that a reload resumes. */
  open(record: GameRecord): void {
    this.base = { id: record.id, revision: record.revision };
    this.opened.add(record.id);
    this.save(record);
    this.makeCurrent(record);
  }

  makeCurrent({ game, id }: GameRecord): void {
    this.store.write(currentKey(game), { value: id });
  }

  save(record: GameRecord): void {
    const key = gameKey(record.game, record.id);
    const base = record.id === this.base.id ? this.base : { ...record };
    // An earlier write may still be on its way, so the revision is read as late as possible.
    const ours = (): GameRecord => ({ ...record, revision: base.revision });
    this.store.write(key, {
      get value() {
        return ours();
      },
      merge: (value) => {
        const stored = gameAt(key, value);
        return stored ? mergeGames(stored, ours(), !this.store.working) : ours();
      },
      landed: (value) => {
        const kept = gameAt(key, value);
        if (isFromNewerVersion(value)) this.listener.fault('newer');
        else if (kept && samePosition(kept, record)) base.revision = kept.revision;
        else if (kept && base === this.base) this.listener.overtaken(kept);
      },
    });
  }

  /** Forgets a game that was dealt and never played, unless another tab has since played it. */
  discard({ game, id }: GameRecord): void {
    const key = gameKey(game, id);
    this.store.write(key, {
      value: undefined,
      merge(value) {
        const stored = gameAt(key, value);
        return stored && isUntouched(stored) ? undefined : value;
      },
    });
  }

  /** Keeps a copy of something damaged, in case it can be mended by hand. */
  keepDamaged(key: string, value: unknown): void {
    this.store.write(`damaged/${key}`, { value });
  }

  /** Moves a damaged value out of the way. `mend` decides what takes its place. */
  setAside(key: string, value: unknown, mend?: (stored: unknown) => unknown): void {
    this.keepDamaged(key, value);
    this.store.write(key, { value: mend?.(value), merge: mend });
    this.listener.fault('damaged');
  }

  private reject(key: string, value: unknown, mend?: (stored: unknown) => unknown): void {
    if (isFromNewerVersion(value)) this.listener.fault('newer');
    else this.setAside(key, value, mend);
  }

  private check(key: string, stored: unknown): GameRecord | undefined {
    const record = gameAt(key, stored);
    // By the time it is removed, a tab that has the game open may have saved a sound copy.
    if (!record) this.reject(key, stored, (latest) => gameAt(key, latest));
    return record;
  }
}
