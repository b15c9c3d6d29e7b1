import type { Log } from '../core/log.ts';
import { helpIn, replacesResult, resultOf, withResult } from '../core/record.ts';
import type { SavedGame, Result } from '../core/record.ts';
import { splitMoves, type Move, type Refused } from '../core/rules.ts';
import type { Scene } from '../core/scene.ts';
import { isUntouched } from '../core/stage.ts';
import type { Jobs } from '../core/task.ts';
import type { Searcher } from '../worker/searcher.ts';
import { Clock } from './clock.ts';
import type { Preferences } from './preferences.ts';

export type Status = 'playing' | 'won' | 'lost';

/**
 * `automatic` is a move by a bot, the solver or the finish, and `remote` a person's on another device.
 * `deal` is a match's next hand, and `state` is anything that leaves the position as it is.
 */
export type Change = 'play' | 'automatic' | 'remote' | 'undo' | 'redo' | 'deal' | 'state';

export const isMove = (change: Change): boolean =>
  change === 'play' || change === 'automatic' || change === 'remote';

/** `away`: not in a page. `hidden`: its page is hidden. `offscreen`: out of view in that page. `covered`: by a dialog. */
export type Presence = 'away' | 'hidden' | 'offscreen' | 'covered' | 'visible';

export interface SessionServices<Known extends Jobs = Jobs> {
  readonly searcher: Searcher<Known>;
  /** The milliseconds to leave before a move that the player does not make. */
  pace(kind: 'finish' | 'watch' | 'bot'): number;
  /** Something that the game did by itself threw. */
  failed(error: unknown): void;
  /** For a game that needs more of them than its pace. */
  readonly preferences?: Preferences;
  /** Resolves once every change so far is saved. Without it, the game is not saved at all. */
  saved?(): Promise<void>;
  /** Puts another game on the table in this one's place, as when another phone starts a rematch. */
  replaceWith?(record: SavedGame): void;
}

/** A game in progress: its log, its clock, its result, and the moves that it makes by itself. */
export abstract class Session<
  State = unknown,
  Saved extends SavedGame = SavedGame,
  Known extends Jobs = Jobs,
> {
  log: Log<State>;
  readonly clock: Clock;
  /** Whether the saved log had a bad move, and was cut short before it. */
  repaired: boolean;
  /** `ends` says that the change has brought the game, or the hand, to its end. */
  readonly listeners = new Set<(change: Change, ends: boolean) => void>();
  presence: Presence = 'away';

  private position = new AbortController();
  private work = new AbortController();
  private shown?: Scene;
  private lastStatus?: Status;
  /** A saved game that was lost is found lost again by a search, which is not a new ending. */
  private wasSavedLost: boolean;

  protected constructor(
    /** The record, apart from its log and its clock: only `record` has those up to date. */
    public details: Saved,
    start: Log<State>,
    readonly services: SessionServices<Known>,
  ) {
    const played = splitMoves(details.moves);
    const { log, fault } = start.replay([...played, ...splitMoves(details.undone)]);
    this.log = log.seek(played.length);
    this.repaired = fault !== undefined;
    this.clock = new Clock(details.elapsed);
    this.wasSavedLost = details.result?.status === 'lost';
    this.details = { ...details, ...(details.result && { result: resultOf(details) }) };
    delete this.details.aside;
    // A log that was cut short no longer reaches its ending.
    if (fault) delete this.details.over;
  }

  abstract get status(): Status;
  /** How the whole game stands, once it has ended. */
  protected abstract get outcome(): Result['status'] | undefined;
  protected abstract describeTable(): Scene;
  /** Does what comes next without the player. It must stop when the signal aborts. */
  protected abstract proceed(signal: AbortSignal): Promise<void>;

  /** The same object until something changes. */
  get scene(): Scene {
    return (this.shown ??= this.describeTable());
  }

  /** Aborts when the position changes, so that an answer about this one is never used in another. */
  get positionSignal(): AbortSignal {
    return this.position.signal;
  }

  /** Aborts at any change at all, the page being hidden included. */
  get changeSignal(): AbortSignal {
    return this.work.signal;
  }

  get awake(): boolean {
    return this.presence !== 'away' && this.presence !== 'hidden';
  }

  get record(): Saved {
    const { moves, undoneMoves } = this.log;
    const record = {
      ...this.details,
      moves: moves.join(' '),
      undone: undoneMoves.join(' '),
      elapsed: this.clock.elapsed,
    };
    return withResult(record, record.result);
  }

  /** The seat whose move it is. */
  get seatOnTurn(): number {
    return 0;
  }

  /** Whether a person has taken part, as opposed to only looking at the deal. */
  get isPlayed(): boolean {
    return !isUntouched(this.record);
  }

  get canUndo(): boolean {
    return this.log.canUndo;
  }

  /** What the screen and a host page may know of a record. A deal of 0 is still a secret. */
  disclose(record: Saved): Saved {
    return record;
  }

  /** Plays the move of the person in a seat, or says why not. */
  play(move: string, seat = this.seatOnTurn): Refused | undefined {
    const next = this.logAfter(move, seat);
    if ('refused' in next) return next;
    this.moveTo(next, 'play');
    return undefined;
  }

  playAutomatic(move: Move, seat = this.seatOnTurn): void {
    const next = this.logAfter(move, seat);
    if ('refused' in next) throw new Error(`The game chose ${move}, refused as ${next.refused}`);
    this.moveTo(next, 'automatic');
  }

  /** Deals on within the same game, if it has more hands. Returns whether it did. */
  dealNext?(deal: number): boolean;

  /** The same cards, from the start. */
  abstract again(): Saved;

  undo(): boolean {
    return this.seek(this.log.step.count - 1);
  }

  redo(): boolean {
    return this.seek(this.log.step.count + 1);
  }

  /** Undoes or redoes until `count` moves stand. Returns whether anything happened. */
  seek(count: number): boolean {
    const next = this.log.seek(count);
    if (next === this.log) return false;
    this.moveTo(next, next.step.count < this.log.step.count ? 'undo' : 'redo');
    return true;
  }

  countAid(aid: 'hints' | 'rewinds'): void {
    this.amend({ [aid]: this.details[aid] + 1 } as Partial<Saved>);
  }

  /** Notes a kind of help whose uses are not counted. */
  noteHelp(kind: string): void {
    const { otherHelp = [] } = this.details;
    if (!otherHelp.includes(kind))
      this.amend({ otherHelp: [...otherHelp, kind] } as Partial<Saved>);
  }

  /** Changes fields of the record that have no bearing on the position. */
  amend(fields: Partial<Saved>): void {
    this.details = { ...this.details, ...fields };
    this.changed('state');
  }

  setPresence(presence: Presence): void {
    if (presence === this.presence) return;
    this.presence = presence;
    if (presence === 'away') this.leavePosition();
    this.changed('state');
  }

  protected logAfter(move: string, seat: number): Log<State> | Refused {
    return seat === this.seatOnTurn ? this.log.play(move) : { refused: 'notYourTurn' };
  }

  protected moveTo(log: Log<State>, change: Change): void {
    this.lastStatus ??= this.status;
    this.log = log;
    this.details = { ...this.details, updated: Date.now() };
    // A match whose ending was undone, and which now has another hand, has not ended after all.
    if (change === 'deal') delete this.details.result;
    delete this.details.over;
    this.leavePosition();
    this.changed(change);
  }

  protected forgetScene(): void {
    this.shown = undefined;
  }

  /** Every change comes through here, and first calls off whatever was about to happen. */
  changed(change: Change): void {
    this.work.abort();
    const { signal } = (this.work = new AbortController());
    const begun = this.log.canUndo || this.log.canRedo;
    this.clock.run(this.presence === 'visible' && begun && this.status === 'playing');
    this.noteResult();
    const { status, lastStatus = status } = this;
    const ends = status !== lastStatus && status !== 'playing' && !this.wasSavedLost;
    this.lastStatus = status;
    if (change !== 'state') this.wasSavedLost = false;
    for (const listener of this.listeners) listener(change, ends);
    if (this.presence === 'away') return;
    this.proceedOnceSaved(signal).catch((error: unknown) => this.services.failed(error));
  }

  /** The game's own moves never get ahead of the saved game. */
  private async proceedOnceSaved(signal: AbortSignal): Promise<void> {
    if (this.services.saved) await this.services.saved();
    if (!signal.aborted) await this.proceed(signal);
  }

  private leavePosition(): void {
    this.position.abort();
    this.position = new AbortController();
    this.forgetScene();
  }

  private noteResult(): void {
    const { outcome: status, details } = this;
    if (!status) return;
    this.details = { ...details, over: true };
    if (!replacesResult(status, details.result)) return;
    const result: Result = {
      status,
      at: Date.now(),
      moveCount: this.log.step.count,
      elapsed: this.clock.elapsed,
      aided: helpIn(details) > 0,
      line: this.log.moves.join(' '),
    };
    this.details = { ...this.details, result };
  }
}
