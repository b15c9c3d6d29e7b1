import { firstOf, itemAt } from '../../../core/arrays.ts';
import { currentZone } from '../../../core/dates.ts';
import type { Log } from '../../../core/log.ts';
import type { Result } from '../../../core/record.ts';
import { DRAW, type Move, type Pile, type Refused } from '../../../core/rules.ts';
import type { Scene } from '../../../core/scene.ts';
import { deckOf } from '../../../core/shuffle.ts';
import { isUntouched } from '../../../core/stage.ts';
import { safeMove } from '../rules/auto-moves.ts';
import { finishingMoves, isWon, startSolitaire } from '../rules/rules.ts';
import type { SolitaireState } from '../rules/rules.ts';
import type { Run } from '../rules/runs.ts';
import { solitaireScene } from '../rules/scene.ts';
import { Session, type Change, type SessionServices, type Status } from '../../../play/session.ts';
import { wait } from '../../../play/wait.ts';
import { dailyFields, type SolitaireRecord, newRecord } from '../rules/record.ts';
import type { SolitaireJobs } from '../search/jobs.ts';

/** Cards that the player has moved together, and that are going over one at a time. */
interface MovingRun extends Run {
  /** How many moves stand once they have all arrived. */
  readonly end: number;
}

/** The moves that follow by themselves from one of the player's. */
interface FollowUp {
  next(log: Log<SolitaireState>): Move | undefined;
  /** They are the finish that the player asked for. */
  readonly finishes?: boolean;
  readonly run?: MovingRun;
}

export class SolitaireSession extends Session<SolitaireState, SolitaireRecord, SolitaireJobs> {
  private readonly deck: Pile;
  /** How far into the log the game is known to be lost. No later move can change that. */
  private lostFrom = Infinity;
  /** The position last found not to be lost. */
  private notStuck?: SolitaireState;
  /** What is following from the player's last move. Any other change cancels it. */
  private followUp?: FollowUp;

  /** A lesson or a puzzle has a `start` later than the deal. Undo goes no further back. */
  constructor(
    record: SolitaireRecord,
    services: SessionServices,
    start = startSolitaire(record.deal),
  ) {
    super(record, start, services);
    this.deck = deckOf(record.deal);
  }

  get status(): Status {
    if (isWon(this.log.state)) return 'won';
    return this.log.step.count >= this.lostFrom ? 'lost' : 'playing';
  }

  /** The next move of the finish. After an undo the finish waits, or undo could not get past it. */
  get finishingMove(): Move | undefined {
    return this.log.canRedo ? undefined : firstOf(finishingMoves(this.log.state));
  }

  /** Whether the game is playing itself out. */
  get finishing(): boolean {
    return Boolean(this.followUp?.finishes) || this.finishingMove !== undefined;
  }

  /** Plays a tap, a drop or a key. With `sendsHome`, the cards that are no longer needed follow it. */
  playByHand(move: Move, sendsHome: boolean): Refused | undefined {
    // Cards on their way home go first, or a quick tap on the stock could bury one of them.
    if (move === DRAW && this.log.state.d.length)
      for (let due; this.followUp && (due = this.nextMove);) this.playAutomatic(due);
    const next = this.log.play(move);
    if ('refused' in next) return next;
    this.moveTo(next, 'play', sendsHome ? { next: ({ state }) => safeMove(state) } : undefined);
    return undefined;
  }

  /** The run that the latest move was a part of. */
  get run(): MovingRun | undefined {
    const run = this.followUp?.run;
    return run && this.log.step.count <= run.end ? run : undefined;
  }

  /** Plays the single moves of a run's `way`, one after another. One undo takes them all back. */
  moveRun(run: Run, way: readonly Move[], sendsHome: boolean): void {
    const start = this.log.step.count;
    const first = this.log.play(way[0]);
    if ('refused' in first) return;
    const next: FollowUp['next'] = ({ step, state }) =>
      itemAt(way, step.count - start) ?? (sendsHome ? safeMove(state) : undefined);
    this.moveTo(first, 'play', { next, run: { ...run, end: start + way.length } });
  }

  /** Brings a run that is on its way to its end at once. Returns whether there was one. */
  completeRun(): boolean {
    const { log } = this;
    for (let due; this.log.step.count < (this.run?.end ?? 0) && (due = this.nextMove);)
      this.playAutomatic(due);
    return this.log !== log;
  }

  /** Plays a line of the player's to where the game finishes itself. One undo takes it all back. */
  finishWith(line: readonly Move[]): void {
    const start = this.log.step.count;
    const first = this.log.play(line[0]);
    if ('refused' in first) return;
    const next: FollowUp['next'] = ({ step }) => itemAt(line, step.count - start);
    this.moveTo(first, 'play', { next, finishes: true });
  }

  /** Undoes or redoes one move of the player's, together with what followed from it. */
  stepWhole(direction: -1 | 1): void {
    this.completeRun();
    let count = this.log.step.count + direction;
    while (this.details.followed?.includes(count + 1)) count += direction;
    this.seek(count);
  }

  again(): SolitaireRecord {
    const { deal, grade, daily } = this.details;
    return { ...newRecord(deal, grade), ...(daily && dailyFields(daily)) };
  }

  playForSolver(move: Move): void {
    this.followUp = undefined;
    this.details = { ...this.details, watched: true };
    this.playAutomatic(move);
  }

  protected get outcome(): Result['status'] | undefined {
    const { status } = this;
    if (status === 'playing') return undefined;
    return status === 'won' && this.details.watched ? 'watched' : status;
  }

  protected describeTable(): Scene {
    return solitaireScene(this.deck, this.log.state);
  }

  protected override moveTo(log: Log<SolitaireState>, change: Change, followUp?: FollowUp): void {
    const branches = change === 'play' || change === 'automatic';
    if (branches && log.step.count <= this.lostFrom) this.lostFrom = Infinity;
    if (change === 'play' && this.details.watched && !finishingMoves(this.log.state).length) {
      this.details = { ...this.details, watched: false };
    }
    if (change !== 'automatic') this.followUp = followUp;
    const { daily } = this.details;
    if (daily && branches && isUntouched(this.record))
      this.details = { ...this.details, ...dailyFields(daily), zone: currentZone() };
    if (branches) {
      delete this.details.unmoved;
      this.noteFollowed(log.step.count, change === 'automatic' && this.followUp !== undefined);
    }
    super.moveTo(log, change);
  }

  private get nextMove(): Move | undefined {
    return this.finishingMove ?? this.followUp?.next(this.log);
  }

  /** Records whether move number `count` followed by itself, and forgets the moves that it replaces. */
  private noteFollowed(count: number, follows: boolean): void {
    const { followed: before = [], ...details } = this.details;
    const followed = [...before.filter((other) => other < count), ...(follows ? [count] : [])];
    this.details = followed.length ? { ...details, followed } : details;
  }

  protected async proceed(signal: AbortSignal): Promise<void> {
    const { state, count } = this.log.step;
    if (this.status !== 'playing') return;
    const move = this.nextMove;
    if (move) {
      if (await wait(this.services.pace('finish'), signal)) this.playAutomatic(move);
      return;
    }
    if (state.d.length || state === this.notStuck) return;
    const stuck = await this.services.searcher.run('isStuck', state, signal);
    if (stuck === false) this.notStuck = state;
    if (stuck && !signal.aborted) {
      this.lostFrom = count;
      this.changed('state');
    }
  }
}
