import { DRAW, STOCK, sourceOf, type Move, type Refused } from '../core/rules.ts';
import type { Session } from '../play/session.ts';
import type { Message } from './message.ts';
import type { Intent } from './table/gestures.ts';

/** How input is answered when it changes nothing. The presenter does this. */
export interface Answers {
  /** The move that a hint is showing. */
  readonly hinted?: Move;
  show(remark: Message): void;
  /** Says why the rules refused a move, or why a pile has none. */
  refuse(reason: string, move: Move, pile?: string): void;
}

/** Turns what the player wants into one call of the session. What then happens is not its business. */
export class Input<Played extends Session = Session> {
  constructor(
    protected readonly session: Played,
    protected readonly answers: Answers,
  ) {}

  attempt({ from, to }: Intent): void {
    const { hinted } = this.answers;
    const followsHint = hinted !== undefined && sourceOf(hinted) === from;
    const move = to !== undefined ? from + to : followsHint ? hinted : this.tapMove(from);
    const reason = move ? this.play(move)?.refused : this.whyStuck(from);
    if (reason !== undefined) this.answers.refuse(reason, move ?? from, from);
  }

  /** Where the uppermost cards of a pile can go, as the moves that a drop would ask for. */
  movesFrom(from: string, _count: number): Move[] {
    return this.session.scene.moves.filter((move) => sourceOf(move) === from);
  }

  undo(): void {
    this.session.undo();
  }

  redo(): void {
    this.session.redo();
  }

  /** Acts on a letter of this game's own. Returns whether it was one. */
  handleKey(letter: string): boolean {
    if (letter === DRAW) this.attempt({ from: STOCK });
    return letter === DRAW;
  }

  protected play(move: Move): Refused | undefined {
    return this.session.play(move);
  }

  protected tapMove(from: string): Move | undefined {
    return from === STOCK ? DRAW : this.session.scene.moves.find((move) => sourceOf(move) === from);
  }

  /** Why a tap on this pile has no move. */
  protected whyStuck(from: string): string {
    const pile = this.session.scene.piles.find(({ name }) => name === from);
    if (!pile?.cards.length) return 'emptyPile';
    return pile.lifts ? 'noPlace' : 'cornerKeeps';
  }
}
