import type { SavedGame } from '../core/record.ts';
import { isUnfinished, isUntouched } from '../core/stage.ts';
import { Saves, type SavesListener } from '../storage/saves.ts';
import type { Store } from '../storage/store.ts';
import type { ErrorCode, PlayableGame } from './playable.ts';
import type { Session } from './session.ts';

export type RecoveryEvent =
  /** The player can be offered a way back to this game. With no record, the offer is withdrawn. */
  | { readonly type: 'kept'; readonly record?: SavedGame }
  | { readonly type: 'overtaken' | 'outdated' }
  | { readonly type: 'storage'; readonly working: boolean }
  | { readonly type: 'fault'; readonly code: ErrorCode; readonly field?: string };

/** What recovery needs of the controller. */
export interface RecoveryHost {
  current(): { readonly saves: Saves; readonly session?: Session };
  emit(event: RecoveryEvent): void;
  enqueue(task: () => Promise<void>): void;
  putOnTable(record: SavedGame): Promise<void>;
  loadSettings(): void;
}

/** Puts the table right when one store fails and comes back, or another tab has written to it. */
export class Recovery implements SavesListener {
  readonly saves: Saves;
  private readonly reported = new Set<ErrorCode>();
  /** Looks for a game that could not be read, each time the store works again. */
  private look?: () => Promise<void>;

  constructor(
    store: Store,
    private readonly games: readonly PlayableGame[],
    private readonly host: RecoveryHost,
  ) {
    this.saves = new Saves(store, games, this);
  }

  working(working: boolean): void {
    if (!working) this.fault('storage');
    // The settings may be among what could not be read.
    else if (this.saves.store.missedReads) this.host.loadSettings();
    this.host.emit({ type: 'storage', working });
    if (working && this.look) this.host.enqueue(this.look);
  }

  /** Each kind is reported once, however often the store fails or a record is bad. */
  fault(code: ErrorCode): void {
    if (!this.reported.has(code)) this.host.emit({ type: 'fault', code });
    this.reported.add(code);
  }

  outdated(): void {
    this.host.emit({ type: 'outdated' });
  }

  /** Takes over another tab's later copy of the game on the table. */
  overtaken(record: SavedGame): void {
    const { host, games } = this;
    host.enqueue(async () => {
      const details = host.current().session?.details;
      if (details?.id !== record.id || details.revision >= record.revision) return;
      await host.putOnTable(record);
      // At a shared table the moves may be anyone's.
      if (!games.find(({ name }) => name === record.game)?.isShared?.(record))
        host.emit({ type: 'overtaken' });
    });
  }

  /**
   * `standIn` was dealt only because the store could not be read. Once it can be, this looks for
   * the game that should have been resumed.
   */
  lookAgain(standIn: SavedGame, suits: (record: SavedGame) => boolean): void {
    const { saves, host } = this;
    this.look = async () => {
      const { missedReads } = saves.store;
      const games = await saves.games(standIn.game);
      if (saves.store.missedReads > missedReads) return;
      this.look = undefined;
      const hidden = games.find((record) => !saves.opened.has(record.id) && suits(record));
      if (!hidden || !isUnfinished(hidden) || saves !== host.current().saves) return;
      const onTable = host.current().session?.record;
      // If the player has begun the new game, the old one is only offered.
      if (onTable?.id === standIn.id && isUntouched(onTable)) await host.putOnTable(hidden);
      else host.emit({ type: 'kept', record: hidden });
    };
    if (saves.store.working) host.enqueue(this.look);
  }
}
