import { STOCK, isCorner, targetOf, type Move, type Refused } from '../../../core/rules.ts';
import { Input, type Answers } from '../../../ui/input.ts';
import type { Intent } from '../../../ui/table/gestures.ts';
import type { SolitaireSession } from '../play/session.ts';
import { tapMove } from '../rules/auto-moves.ts';
import { CROSS } from '../rules/rules.ts';
import { runFor } from '../rules/runs.ts';
import { wayFor } from '../search/way.ts';

/** Of the search for each run's way, as a drag begins. A way that it misses is still found at the drop. */
const QUICK_BUDGET = 200;

export class SolitaireInput extends Input<SolitaireSession> {
  constructor(
    session: SolitaireSession,
    answers: Answers,
    /** Whether the cards that are no longer needed go home after each move. */
    private readonly sendsHome: () => boolean,
  ) {
    super(session, answers);
  }

  override attempt(intent: Intent): void {
    const { session } = this;
    const { from, to = '', count } = intent;
    // A gesture made while a run is moving was aimed at cards that are only passing through.
    if (session.completeRun() && from !== STOCK) return;
    const run = runFor(session.log.state, from, to, count);
    if (!run) return super.attempt(intent);
    const way = wayFor(session.log.state, run);
    if (typeof way === 'string') this.answers.refuse(`run.${way}`, from + to, from);
    else session.moveRun(run, way, this.sendsHome());
  }

  override movesFrom(from: string, count: number): Move[] {
    const { state } = this.session.log;
    const single = super.movesFrom(from, count);
    const inCross = CROSS.filter((to) => {
      const run = runFor(state, from, to, count);
      return run ? Array.isArray(wayFor(state, run, QUICK_BUDGET)) : single.includes(from + to);
    });
    const home = count > 1 ? [] : single.filter((move) => isCorner(targetOf(move)));
    return [...home, ...inCross.map((to) => from + to)];
  }

  override undo(): void {
    this.session.stepWhole(-1);
  }

  override redo(): void {
    this.session.stepWhole(1);
  }

  protected override play(move: Move): Refused | undefined {
    return this.session.playByHand(move, this.sendsHome());
  }

  protected override tapMove(from: string): Move | undefined {
    return tapMove(this.session.log.state, from);
  }
}
