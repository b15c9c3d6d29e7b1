import { isUntouched, readRecord, type GameName, type GameRecord } from '../engine/record.ts';
import { isCorner, targetOf } from '../engine/rules.ts';
import type { Change, Status } from '../session/session.ts';
import { gameKey } from '../storage/saves.ts';
import { indexedStore, memoryStore } from '../storage/store.ts';
import { TabMemory } from '../storage/tab-memory.ts';
import type { GameDetail } from './events.ts';
import { gameKinds } from './games.ts';
import type { Presenter } from './presenter.ts';
import type { Room } from './room.ts';

/** Decides which game is on the table, keeps it saved, and tells the host page what happens in it. */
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
      const mine = this.tab?.recall();
      const last =
        (mine?.game === game && (await saves.game(game, mine.id))) || (await saves.current(game));
      if (suits(last)) return this.put(last);
      const unfinished = deal
        ? (await saves.games(game, deal)).filter(({ result }) => !result)
        : [];
      await this.put(unfinished.find(suits) ?? (await kind.create(this.room, deal)), last);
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
      if (room.presenter?.session.facts.id !== record.id) return;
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
    if (onTable) this.notePlayed(record.game);

    if (onTable) room.announce(room.say('dealt', { deal: record.deal }));
    const displaced = onTable?.game === record.game ? onTable : stored;
    if (displaced && displaced.id !== record.id) this.keep(displaced);
    else if (!isUntouched(record)) room.notices.remove(room.say('kept'));
    if (session.repaired) room.report('repaired');

    this.follow(presenter);
    session.setPresence(room.presence);
    room.stage.update();
    room.stage.emit('kc-change', detailOf(presenter, session.record));
  }

  private keep(displaced: GameRecord): void {
    const { room } = this;
    if (isUntouched(displaced)) return void room.saves.discard(displaced);
    room.notices.remove(room.say('kept'));
    if (displaced.result) return;
    const action = { label: room.say('goBack'), run: () => this.resume(displaced) };
    room.notify({ text: room.say('kept'), action });
  }

  private follow(presenter: Presenter): void {
    const { room } = this;
    const { session } = presenter;
    let status: Status = session.status;
    // A lost game is found lost again after a reload, which is no news.
    let knownLost = session.facts.result?.status === 'lost';
    session.listeners.add((change: Change) => {
      const { record } = session;
      room.saves.save(record);
      const ends = session.status !== status && session.status !== 'playing' && !knownLost;
      const { move } = session.log.step;
      status = session.status;
      presenter.changed(change);
      room.stage.update();
      if (change === 'state' && !ends) return;

      knownLost = false;
      const moved = change === 'play' || change === 'automatic';
      if (change === 'play') room.notices.expire();
      if (change === 'play') this.notePlayed(record.game);
      if (change !== 'state') room.cue(moved && isCorner(targetOf(move)) ? 'home' : 'move');
      if (ends) presenter.ended();

      // Last, and from one snapshot, since a listener may well act on the game.
      const detail = detailOf(presenter, record);
      const { match } = presenter;
      if (moved) room.stage.emit('kc-move', { ...detail, move, automatic: change === 'automatic' });
      room.stage.emit('kc-change', detail);
      if (ends) room.stage.emit('kc-end', { ...detail, elapsed: record.elapsed, match });
    });
  }
}

function detailOf({ session }: Presenter, saved: GameRecord): GameDetail {
  const { game, deal } = saved;
  return {
    game,
    deal,
    moves: session.log.moves,
    status: session.status,
    saved: structuredClone(saved),
  };
}
