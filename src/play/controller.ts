import { isUnfinished, isUntouched, isResumable } from '../core/stage.ts';
import { firstDealOf, readRecord, samePosition, type SavedGame } from '../core/record.ts';
import { randomDeal } from '../core/shuffle.ts';
import { gameKey, type Saves } from '../storage/saves.ts';
import { readSettings } from '../storage/settings.ts';
import { memoryStore, type Store } from '../storage/store.ts';
import type { Searcher } from '../worker/searcher.ts';
import type { ErrorCode, GamePlay, PlayableGame } from './playable.ts';
import { Preferences } from './preferences.ts';
import { putAway } from './put-away.ts';
import { Recovery, type RecoveryEvent } from './recovery.ts';
import type { Presence, Session } from './session.ts';

/** Remembers one tab's game across a reload. */
export interface Bookmark {
  recall(): Pick<SavedGame, 'game' | 'id'> | undefined;
  remember(record: SavedGame): void;
}

export type ControllerEvent =
  /** The session has changed, or for a moment there is none. `replaces`: it displaced another game. */
  | { readonly type: 'session'; readonly replaces?: boolean }
  /** That game has been saved, and play can begin. */
  | { readonly type: 'opened' }
  | { readonly type: 'settings' }
  | RecoveryEvent
  | { readonly type: 'threw'; readonly error: unknown };

/** Owns the game on the table: which one it is, and that every change to it is saved. */
export class GameController<Module extends GamePlay = GamePlay> {
  session?: Session;
  /** The code that plays that session. */
  module?: Module;
  readonly preferences: Preferences;
  private recovery: Recovery;
  private presence: Presence = 'away';
  private covered = false;
  private bookmark?: Bookmark;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly games: readonly PlayableGame<Module>[],
    readonly searcher: Searcher,
    private readonly emit: (event: ControllerEvent) => void,
  ) {
    this.recovery = this.recoveryFor(memoryStore());
    this.preferences = new Preferences(readSettings({}, games), {
      chosen: (all, fields) => this.saves.saveSettings(all, fields),
      changed: () => emit({ type: 'settings' }),
    });
  }

  get saves(): Saves {
    return this.recovery.saves;
  }

  /** Resolves once everything asked for so far is done. */
  get idle(): Promise<void> {
    const { queue } = this;
    return queue.then(() => (queue === this.queue ? undefined : this.idle));
  }

  /** The game that this tab, or else this device, last played. */
  get lastGame(): string | undefined {
    const mine = this.bookmark?.recall()?.game;
    return this.games.find(({ name }) => name === mine)?.name ?? this.preferences.values.lastGame;
  }

  /** Whether the game on the table is still one that the host page would accept. */
  get suitsHost(): boolean {
    const { session, module, preferences } = this;
    return (session && module?.suits?.(session.details, preferences.values)) ?? true;
  }

  /** Clears the table, and turns to other saves. */
  useStore(store: Store, bookmark?: Bookmark): Promise<void> {
    return this.enqueue(async () => {
      this.clearTable();
      this.emit({ type: 'session' });
      this.bookmark = bookmark;
      this.recovery = this.recoveryFor(store);
      await this.loadSettings();
    });
  }

  setPresence(presence: Presence): void {
    this.presence = presence;
    this.session?.setPresence(this.tablePresence);
    this.saves.store.rest(presence === 'away' || presence === 'hidden');
  }

  /** The clock, the solver and the bots wait while a dialog covers the table. */
  setCovered(covered: boolean): void {
    this.covered = covered;
    this.session?.setPresence(this.tablePresence);
  }

  /**
   * Resumes a saved game of this kind, and of this deal if one is given. If there is none, it
   * deals. `insteadOf` is the kind that would have opened without a link, so that the player can be
   * offered the way back to it.
   */
  open(game: string, deal?: number, insteadOf?: string): Promise<void> {
    return this.enqueue(async () => {
      const kind = this.gameNamed(game);
      const module = await kind.load();
      const suits = (record?: SavedGame): record is SavedGame =>
        record?.game === game &&
        (!deal || record.deal === deal || firstDealOf(record) === deal) &&
        !(deal && kind.isHandedOver?.(record)) &&
        (module.suits?.(record, this.preferences.values) ?? true);
      if (suits(this.session?.details)) return;

      const { saves } = this;
      const { missedReads } = saves.store;
      const last = await this.lastPlayed(game);
      const expected =
        insteadOf && insteadOf !== game ? await this.lastPlayed(insteadOf) : undefined;
      // Merely switching to the other kind of game needs no offer to go back: the menu does that.
      const displaced = [deal ? (this.session?.details ?? expected) : undefined, last];
      const ofDeal = deal && !suits(last) ? await saves.games(game, `${deal}-`) : [];
      const found = suits(last) ? last : ofDeal.find((one) => isResumable(one) && suits(one));
      if (found) return this.putOnTable(found, displaced);

      const unread = saves.store.missedReads > missedReads;
      const dealt = await this.deal(game, deal);
      await this.putOnTable(dealt, displaced);
      if (unread) this.recovery.lookAgain(dealt, suits);
    });
  }

  /** After a reload, goes back to this tab's game if others are playing it too. */
  rejoin(): Promise<void> {
    return this.enqueue(async () => {
      const mine = this.bookmark?.recall();
      const game = this.games.find(({ name }) => name === mine?.game);
      const record = mine && game?.isShared && (await this.saves.game(mine.game, mine.id));
      if (record && game.isShared?.(record)) await this.putOnTable(record);
    });
  }

  /** Deals a match's next hand, or else a new game of the same kind. */
  newDeal(): Promise<void> {
    return this.enqueue(async () => {
      const { session } = this;
      if (session && !session.dealNext?.(randomDeal()))
        await this.putOnTable(await this.deal(session.details.game));
    });
  }

  replay(): Promise<void> {
    return this.enqueue(async () => {
      if (this.session) await this.putOnTable(this.session.again());
    });
  }

  /** Starts a new game, with these fields in place of a plain deal's. */
  start(game: string, deal?: number, fields: object = {}): Promise<void> {
    return this.enqueue(async () => {
      const record = await this.deal(game, deal);
      await this.putOnTable({ ...record, ...fields }, [
        this.session?.details,
        await this.lastPlayed(game),
      ]);
    });
  }

  /** Goes back to a stored game. */
  resume({ game, id }: Pick<SavedGame, 'game' | 'id'>): Promise<void> {
    return this.enqueue(async () => {
      await this.saves.store.settled;
      // Noted before the read. Otherwise a move made during it would make the stored copy look
      // different, and that older copy would replace the game.
      const onTable = this.session?.record;
      const record = await this.saves.game(game, id);
      if (!record || (onTable?.id === id && samePosition(onTable, record))) return;
      await this.putOnTable(record, [onTable, await this.lastPlayed(game)]);
    });
  }

  /** A stored game to look at. It is not on the table, and nothing saves it. */
  async preview(record: SavedGame): Promise<Session> {
    return (await this.sessionFor(record)).session;
  }

  /** Opens a record from outside. It is checked and replayed in full before it replaces anything. */
  async restore(value: unknown): Promise<boolean> {
    let restored = false;
    await this.enqueue(async () => {
      const refuse = (field: string): void => this.emit({ type: 'fault', code: 'restore', field });
      const record = readRecord(value, this.games);
      if ('fault' in record)
        return record.fault === 'newer' ? this.report('newer') : refuse(record.field);
      if ((await this.sessionFor(record)).session.repaired) return refuse('moves');
      await this.saves.store.settled;
      const stored = await this.saves.game(record.game, record.id);
      await this.putOnTable({ ...record, revision: stored?.revision ?? 0 });
      restored = true;
    });
    return restored;
  }

  /** Saves now. A save also finds out whether another tab has taken the game further. */
  sync(): void {
    const { session, saves } = this;
    if (!session) return;
    saves.save(session.record);
    saves.makeCurrent(session.details);
  }

  /** The app opens on this game next time. */
  notePlayed(lastGame: string): void {
    if (this.preferences.values.lastGame !== lastGame) this.preferences.change({ lastGame });
  }

  private get tablePresence(): Presence {
    return this.covered && this.presence === 'visible' ? 'covered' : this.presence;
  }

  /** The game of a kind that this tab, or else this device, last had on the table. */
  private lastPlayed(game: string): Promise<SavedGame | undefined> {
    const mine = this.bookmark?.recall();
    return this.saves.current(game, mine?.game === game ? mine.id : undefined);
  }

  private report(code: ErrorCode): void {
    this.emit({ type: 'fault', code });
  }

  /** Runs requests one at a time and in order, so that the last one decides what is on the table. */
  private enqueue(task: () => Promise<void>): Promise<void> {
    const done = this.queue
      .then(task)
      .catch((error: unknown) => this.emit({ type: 'threw', error }));
    this.queue = done;
    return done;
  }

  private gameNamed(game: string): PlayableGame<Module> {
    const found = this.games.find(({ name }) => name === game);
    if (!found) throw new RangeError(`There is no game named ${game}`);
    return found;
  }

  private async deal(game: string, deal?: number): Promise<SavedGame> {
    const { saves, preferences } = this;
    const report = (code: ErrorCode): void => this.report(code);
    return (await this.gameNamed(game).load()).deal(
      { settings: preferences.values, saves, report },
      deal,
    );
  }

  private async loadSettings(): Promise<void> {
    this.preferences.load(await this.saves.settings());
  }

  private recoveryFor(store: Store): Recovery {
    return new Recovery(store, this.games, {
      current: () => this,
      emit: this.emit,
      enqueue: (task) => void this.enqueue(task),
      putOnTable: (record) => this.putOnTable(record),
      loadSettings: () => void this.loadSettings(),
    });
  }

  private async sessionFor(record: SavedGame): Promise<{ module: Module; session: Session }> {
    const module = await this.gameNamed(record.game).load(record);
    const session: Session = module.createSession(record, {
      searcher: this.searcher,
      pace: (kind) => this.preferences.pace(kind),
      failed: (error) => this.emit({ type: 'threw', error }),
      preferences: this.preferences,
      // A request that is waiting may take this game off the table, so it comes first.
      saved: () => this.idle.then(() => this.saves.store.settled),
      replaceWith: (next) =>
        void this.enqueue(async () =>
          this.session === session ? this.putOnTable(next) : undefined,
        ),
    });
    return { module, session };
  }

  private clearTable(): SavedGame | undefined {
    const { session } = this;
    session?.setPresence('away');
    session?.listeners.clear();
    this.session = this.module = undefined;
    return session?.record;
  }

  /**
   * Puts a game on the table, in place of any that is there. Of the displaced game (if it is of the
   * same kind) and `others`, the player is offered the way back to the first that is unfinished.
   */
  private async putOnTable(
    record: SavedGame,
    others: (SavedGame | undefined)[] = [],
  ): Promise<void> {
    const { session, module } = await this.sessionFor(record);
    const before = this.clearTable();
    const replaces = before !== undefined && before.id !== record.id;
    if (session.repaired) this.saves.keepDamaged(gameKey(record.game, record.id), record);
    Object.assign(this, { session, module });
    this.saves.open(session.record);
    this.bookmark?.remember(record);
    session.listeners.add((change) => {
      this.saves.save(session.record);
      if (change === 'play') this.notePlayed(record.game);
    });
    this.emit({ type: 'session', replaces });
    if (replaces) this.notePlayed(record.game);

    if (!isUntouched(record)) this.emit({ type: 'kept' });
    if (session.repaired) this.report('repaired');

    session.setPresence(this.tablePresence);
    this.emit({ type: 'opened' });
    const displaced = [before?.game === record.game ? before : undefined, ...others];
    const played = await putAway(this.saves, displaced, record);
    if (played.length) this.emit({ type: 'kept', record: played.find(isUnfinished) });
  }
}
