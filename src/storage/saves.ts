import { FORMAT_VERSION, isFromNewerVersion, isUntouched } from '../engine/record.ts';
import { readRecord, samePosition, type GameName, type GameRecord } from '../engine/record.ts';
import { PatientStore } from './patient-store.ts';
import { readSettings, type Settings } from './settings.ts';
import type { Store } from './store.ts';

const SETTINGS = 'settings';
const currentKey = (game: GameName): string => `current/${game}`;
export const gameKey = (game: GameName, id: string): string => `game/${game}/${id}`;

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
  /** The game being played here, and the stored revision that it builds on. */
  private base = { id: '', revision: 0 };
  private unsavedSettings: Partial<Settings> = {};

  constructor(
    store: Store,
    private readonly listener: SavesListener,
  ) {
    this.store = new PatientStore(store, (working) => listener.working(working));
  }

  async settings(): Promise<Settings> {
    const stored = await this.store.get(SETTINGS);
    if (isFromNewerVersion(stored)) this.listener.fault('newer');
    else if (stored !== undefined && typeof stored !== 'object') this.setAside(SETTINGS, stored);
    return readSettings(stored);
  }

  /** Only the changed fields are written, so that two tabs do not undo each other's settings. */
  saveSettings(settings: Settings, changed: Partial<Settings>): void {
    const unsaved = (this.unsavedSettings = { ...this.unsavedSettings, ...changed });
    this.store.write(SETTINGS, {
      value: settings,
      merge: (stored) => ({ ...readSettings(stored), ...unsaved, version: FORMAT_VERSION }),
      landed: () => {
        if (unsaved === this.unsavedSettings) this.unsavedSettings = {};
      },
    });
  }

  /** The game last on the table. */
  async current(game: GameName): Promise<GameRecord | undefined> {
    const id = await this.store.get(currentKey(game));
    if (typeof id === 'string') return this.game(game, id);
    if (id === undefined) return undefined;
    this.setAside(currentKey(game), id);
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
    this.save(record);
    this.makeCurrent(record);
  }

  makeCurrent({ game, id }: GameRecord): void {
    this.store.write(currentKey(game), { value: id });
  }

  save(record: GameRecord): void {
    const { base } = this;
    let kept = record;
    let overtaken = false;
    this.store.write(gameKey(record.game, record.id), {
      get value() {
        return { ...record, revision: base.revision };
      },
      merge(value) {
        const stored = readRecord(value);
        if ('fault' in stored) return (kept = { ...record, revision: base.revision + 1 });
        const same = samePosition(stored, record);
        overtaken = !same && stored.revision > base.revision;
        if (overtaken) return (kept = stored);
        // An idle tab saves its clock too, which must not make the busy one look stale.
        const revision = same ? stored.revision : stored.revision + 1;
        const elapsed = Math.max(stored.elapsed, record.elapsed);
        const hints = Math.max(stored.hints, record.hints);
        return (kept = { ...record, revision, elapsed, hints });
      },
      landed: () => {
        if (!overtaken) base.revision = kept.revision;
        else if (base === this.base) this.listener.overtaken(kept);
      },
    });
  }

  /** Forgets a game that was dealt and never played, unless another tab has since played it. */
  async discard({ game, id }: GameRecord): Promise<void> {
    await this.store.settled;
    const stored = await this.game(game, id);
    if (stored && isUntouched(stored) && id !== this.base.id) {
      this.store.write(gameKey(game, id), { value: undefined });
    }
  }

  /** Keeps a copy of something damaged, in case it can be mended by hand. */
  keepDamaged(key: string, value: unknown): void {
    this.store.write(`damaged/${key}`, { value });
  }

  setAside(key: string, value: unknown): void {
    this.keepDamaged(key, value);
    this.store.write(key, { value: undefined });
    this.listener.fault('damaged');
  }

  private check(key: string, stored: unknown): GameRecord | undefined {
    const record = readRecord(stored);
    if (!('fault' in record)) return record;
    if (record.fault === 'newer') this.listener.fault('newer');
    else this.setAside(key, stored);
    return undefined;
  }
}
