import type { Log } from '../../../core/log.ts';
import { blankRecord, type Result } from '../../../core/record.ts';
import type { Move, Pile } from '../../../core/rules.ts';
import type { Scene } from '../../../core/scene.ts';
import { deckOf } from '../../../core/shuffle.ts';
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
    return this.log.canRedo ? undefined : finishingMoves(this.log.state).at(0);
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
    if (branches) delete this.details.unmoved;
    super.moveTo(log, change);
  }

  protected async proceed(signal: AbortSignal): Promise<void> {
    const { state, count } = this.log.step;
    if (state.d.length || this.status !== 'playing' || state === this.alive) return;
    const move = this.finishingMove;
    if (move) {
      if (await wait(this.services.pace('finish'), signal)) this.playAutomatic(move);
      return;
    }
    const stuck = await this.services.searcher.run('isStuck', state, signal);
    if (stuck === false) this.alive = state;
    if (stuck && !signal.aborted) {
      this.lostFrom = count;
      this.changed('state');
    }
  }
}
