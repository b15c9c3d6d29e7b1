import { isUntouched, readRecord, type GameName, type GameRecord } from '../core/record.ts';
import { gameKey } from '../storage/saves.ts';
import { indexedStore, memoryStore } from '../storage/store.ts';
import { TabMemory } from '../storage/tab-memory.ts';
import { detailOf, follow } from '../ui/game/follow.ts';
import { gameKinds } from '../games/index.ts';
import type { Presenter } from '../ui/presenter.ts';
import type { Room } from '../ui/game/room.ts';

/** Decides which game is on the table. */
export class Dealer {
  private queue: Promise<unknown> = Promise.resolve();
  private tab?: TabMemory;

  constructor(private readonly room: Room) {}

  /** Resolves once everything asked for so far is done. */
  get idle(): Promise<void> {
    const { queue } = this;
    return queue.then(() => (queue === this.queue ? undefined : this.idle));
  }

  /** The game that this tab, or else this device, last played. */
  get lastGame(): GameName | undefined {
    return this.tab?.recall()?.game ?? this.room.settings.lastGame;
  }

  /** Turns to the saves under a storage key, or with none to saves that last as long as the page. */
  useStorage(storageKey: string | undefined): Promise<void> {
    return this.inTurn(async () => {
      this.clearTable();
      const saving = storageKey !== undefined;
      this.tab = saving ? new TabMemory(storageKey) : undefined;
      await this.room.useStore(saving ? indexedStore(storageKey) : memoryStore());
    });
  }

  /** Resumes a game, of this deal if one is named; with none to resume, deals. */
  open(game: GameName, deal?: number): Promise<void> {
    return this.inTurn(async () => {
      const kind = await gameKinds[game]();
      const suits = (record?: GameRecord): record is GameRecord =>
        record?.game === game && (!deal || record.deal === deal) && kind.suits(this.room, record);
      if (suits(this.room.presenter?.session.facts)) return;

      const { saves } = this.room;
      const { missedReads } = saves.store;
      const mine = this.tab?.recall();
      const last = await saves.current(game, mine?.game === game ? mine.id : undefined);
      if (suits(last)) return this.put(last);
      const stored = deal ? await saves.games(game, deal) : [];
      const unfinished = stored.find((record) => !record.result && suits(record));
      if (unfinished) return this.put(unfinished, last);

      const blind = saves.store.missedReads > missedReads;
      const dealt = await kind.create(this.room, deal);
      await this.put(dealt, last);
      if (blind) this.lookAgain(dealt, suits);
    });
  }

  newDeal(): Promise<void> {
    return this.inTurn(async () => {
      const { presenter } = this.room;
      if (!presenter || presenter.dealNext()) return;
      const kind = await gameKinds[presenter.session.facts.game]();
      await this.put(await kind.create(this.room));
    });
  }

  replay(): Promise<void> {
    return this.inTurn(async () => {
      if (this.room.presenter) await this.put(this.room.presenter.again());
    });
  }

  /** Starts a new game, with these fields in place of a plain deal's. */
  start(game: GameName, deal?: number, fields: Partial<GameRecord> = {}): Promise<void> {
    return this.inTurn(async () => {
      const record = await (await gameKinds[game]()).create(this.room, deal);
      const last = await this.room.saves.current(game);
      await this.put({ ...record, ...fields } as GameRecord, last);
    });
  }

  /** Goes back to a stored game. */
  resume({ game, id }: Pick<GameRecord, 'game' | 'id'>): Promise<void> {
    return this.inTurn(async () => {
      const record = await this.room.saves.game(game, id);
      if (record) await this.put(record);
    });
  }

  /** Opens a record from outside. It is checked and replayed in full before it replaces anything. */
  async restore(value: unknown): Promise<boolean> {
    let restored = false;
    await this.inTurn(async () => {
      const { room } = this;
      const record = readRecord(value);
      if ('fault' in record) {
        return record.fault === 'newer'
          ? room.report('newer')
          : room.report('restore', { field: record.field });
      }
      if ((await this.present(record)).session.repaired)
        return room.report('restore', { field: 'moves' });
      const stored = await room.saves.store.settled.then(() =>
        room.saves.game(record.game, record.id),
      );
      await this.put({ ...record, revision: stored?.revision ?? 0 });
      restored = true;
    });
    return restored;
  }

  /** Takes over another tab's later copy of the game on the table. */
  catchUp(record: GameRecord): Promise<void> {
    return this.inTurn(async () => {
      const { room } = this;
      const facts = room.presenter?.session.facts;
      if (facts?.id !== record.id || facts.revision >= record.revision) return;
      await this.put(record);
      room.notify({ text: room.say('overtaken') });
    });
  }

  /** Saves now, which also finds out whether another tab has gone further. */
  sync(): void {
    const session = this.room.presenter?.session;
    if (!session) return;
    this.room.saves.save(session.record);
    this.room.saves.makeCurrent(session.facts);
  }

  /** The app opens on this game next time. */
  notePlayed(lastGame: GameName): void {
    if (this.room.settings.lastGame !== lastGame) this.room.change({ lastGame });
  }

  /** Requests are carried out one at a time, in order, so that the last one asked for stands. */
  private inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task).catch((error: unknown) => {
      console.error(error);
      this.room.report('load');
    });
    this.queue = done;
    return done;
  }

  /** A game dealt because the store could not be read may stand in for one that is stored there. */
  private lookAgain(standIn: GameRecord, suits: (record: GameRecord) => boolean): void {
    const { room } = this;
    const { saves } = room;
    const look = async (): Promise<void> => {
      const { missedReads } = saves.store;
      const games = await saves.games(standIn.game);
      if (saves.store.missedReads > missedReads) return;
      saves.onRecovery = undefined;
      const hidden = games.find((record) => !saves.opened.has(record.id) && suits(record));
      const onTable = room.presenter?.session.record;
      if (saves !== room.saves || !hidden || hidden.result || isUntouched(hidden)) return;
      // Cards are never taken from under a player's hands.
      if (onTable?.id === standIn.id && isUntouched(onTable)) await this.put(hidden);
      else this.keep(hidden);
    };
    saves.onRecovery = () => void this.inTurn(look);
    if (saves.store.working) saves.onRecovery();
  }

  private async present(record: GameRecord): Promise<Presenter> {
    return (await gameKinds[record.game]()).present(this.room, record);
  }

  private clearTable(): GameRecord | undefined {
    const session = this.room.presenter?.session;
    session?.setPresence('away');
    session?.listeners.clear();
    this.room.presenter = undefined;
    return session?.record;
  }

  /** `stored` is the saved game that this one displaces, if that is not the one on the table. */
  private async put(record: GameRecord, stored?: GameRecord): Promise<void> {
    const { room } = this;
    const presenter = await this.present(record);
    const { session } = presenter;
    const onTable = this.clearTable();
    if (session.repaired) room.saves.keepDamaged(gameKey(record.game, record.id), record);
    room.presenter = presenter;
    room.saves.open(session.record);
    this.tab?.remember(record);
    if (onTable && onTable.id !== record.id) {
      this.notePlayed(record.game);
      room.announce(room.say('dealt', { deal: record.deal }));
    }

    const displaced = onTable?.game === record.game ? onTable : stored;
    if (displaced && displaced.id !== record.id) this.keep(displaced);
    else if (!isUntouched(record)) room.notices.remove(room.say('kept'));
    if (session.repaired) room.report('repaired');

    follow(room, presenter);
    session.setPresence(room.presence);
    room.stage.update();
    room.stage.emit('kc-change', detailOf(presenter, session.record));
  }

  private keep(displaced: GameRecord): void {
    const { room } = this;
    if (isUntouched(displaced)) return room.saves.discard(displaced);
    room.notices.remove(room.say('kept'));
    if (displaced.result) return;
    const action = { label: room.say('goBack'), run: () => this.resume(displaced) };
    room.notify({ text: room.say('kept'), action });
  }
}
