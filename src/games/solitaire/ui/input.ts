import type { Move, Refused } from '../../../core/rules.ts';
import { Input, type Answers } from '../../../ui/input.ts';
import type { SolitaireSession } from '../play/session.ts';
import { tapMove } from '../rules/auto-moves.ts';

export class SolitaireInput extends Input<SolitaireSession> {
  constructor(
    session: SolitaireSession,
    answers: Answers,
    /** Whether the cards that are no longer needed go home after each move. */
    private readonly sendsHome: () => boolean,
  ) {
    super(session, answers);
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
