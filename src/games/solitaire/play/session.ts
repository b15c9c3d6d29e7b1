import { firstOf, itemAt } from '../../../core/arrays.ts';
import type { Log } from '../../../core/log.ts';
import { blankRecord, type Result } from '../../../core/record.ts';
import type { Move, Pile } from '../../../core/rules.ts';
import type { Scene } from '../../../core/scene.ts';
import { deckOf } from '../../../core/shuffle.ts';
import { safeMove } from '../rules/chores.ts';
import { finishingMoves, isWon, startSolitaire } from '../rules/rules.ts';
import type { SolitaireState } from '../rules/rules.ts';
import { solitaireScene } from '../rules/scene.ts';
import { Session, type Change, type SessionServices, type Status } from '../../../play/session.ts';
import { wait } from '../../../play/wait.ts';
import { dailyFields, type SolitaireRecord } from '../rules/record.ts';
import type { SolitaireJobs } from '../search/jobs.ts';

export class SolitaireSession extends Session<SolitaireState, SolitaireRecord, SolitaireJobs> {
  private readonly deck: Pile;
  /** How far into the log the game is known to be lost. No later move can change that. */
  private lostFrom = Infinity;
  /** The position last found not to be lost. */
  private alive?: SolitaireState;
  /** Chooses the moves that follow from the player's last. Any change but such a move ends it. */
  private follower?: (log: Log<SolitaireState>) => Move | undefined;
  /** The player has asked for the game to be finished, and that is going on. */
  private sailing = false;

  constructor(record: SolitaireRecord, services: SessionServices) {
    super(record, startSolitaire(record.deal), services);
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
    return this.sailing || this.finishingMove !== undefined;
  }

  /** Lets the cards that can no longer be needed go home after the move just played. */
  sendSafeCardsHome(): void {
    this.follower = ({ state }) => safeMove(state);
    if (this.nextMove) this.changed('state');
  }

  /** Makes at once the moves that were about to follow. */
  catchUp(): void {
    for (let move; this.follower && (move = this.nextMove);) this.playAutomatic(move);
  }

  /** Plays a line of the player's to where the game finishes itself. One undo takes it all back. */
  finishWith(line: readonly Move[]): void {
    const start = this.log.step.count;
    if (this.play(line[0]) || this.log.step.count !== start + 1) return;
    this.follower = ({ step }) => itemAt(line, step.count - start);
    this.sailing = true;
    this.changed('state');
  }

  /** Undoes or redoes one move of the player's, together with what followed from it. */
  stepWhole(direction: -1 | 1): void {
    let count = this.log.step.count + direction;
    while (this.details.followed?.includes(count + 1)) count += direction;
    this.seek(count);
  }

  again(): SolitaireRecord {
    const { game, deal, grade, daily } = this.details;
    return {
      ...blankRecord(deal),
      game,
      ...(grade && { grade }),
      ...(daily && dailyFields(daily)),
    };
  }

  playForSolver(move: Move): void {
    this.follower = undefined;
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

  protected override moveTo(log: Log<SolitaireState>, change: Change): void {
    const branches = change === 'play' || change === 'automatic';
    if (branches && log.step.count <= this.lostFrom) this.lostFrom = Infinity;
    if (change === 'play' && this.details.watched && !finishingMoves(this.log.state).length) {
      this.details = { ...this.details, watched: false };
    }
    if (change !== 'automatic') {
      this.follower = undefined;
      this.sailing = false;
    }
    if (branches) {
      delete this.details.unmoved;
      this.noteFollowed(log.step.count);
    }
    super.moveTo(log, change);
  }

  private get nextMove(): Move | undefined {
    return this.finishingMove ?? this.follower?.(this.log);
  }

  /** A new move takes the place of those from `count` on. */
  private noteFollowed(count: number): void {
    const { followed: before = [], ...details } = this.details;
    const followed = [
      ...before.filter((other) => other < count),
      ...(this.follower ? [count] : []),
    ];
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
    if (state.d.length || state === this.alive) return;
    const stuck = await this.services.searcher.run('isStuck', state, signal);
    if (stuck === false) this.alive = state;
    if (stuck && !signal.aborted) {
      this.lostFrom = count;
      this.changed('state');
    }
  }
}
