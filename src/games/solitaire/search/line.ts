import { DECK_SIZE, type Card } from '../../../core/cards.ts';
import { DRAW, topOf, type Move } from '../../../core/rules.ts';
import { CROSS, IN_PLAY, cornerFor, finishingMoves } from '../rules/rules.ts';
import { solitaire, type SolitaireState } from '../rules/rules.ts';

/** A move as the search knows it, which is without the names of the piles. */
export interface Step {
  readonly card: Card;
  /** The card that it goes on, or one of the three places below. */
  readonly onto: number;
}

export const SPACE = DECK_SIZE;
export const HOME = DECK_SIZE + 1;
export const TURN = DECK_SIZE + 2;

function moveFor(state: SolitaireState, { card, onto }: Step): Move {
  if (onto === TURN) return DRAW;
  const from = IN_PLAY.find((name) => topOf(state[name]) === card);
  const to =
    onto === HOME
      ? cornerFor(state, card)
      : CROSS.find((name) => (topOf(state[name]) ?? SPACE) === onto);
  return `${from}${to}`;
}

/** Plays steps through the engine. Once the game would finish itself, its own moves take over. */
export function movesFor(state: SolitaireState, steps: readonly Step[]): Move[] {
  const moves: Move[] = [];
  for (const [index, step] of steps.entries()) {
    // Sending a card home neither makes nor spoils a finish.
    const finish = steps[index - 1]?.onto === HOME ? [] : finishingMoves(state);
    if (finish.length) return [...moves, ...finish];
    const played = solitaire.play(state, moveFor(state, step));
    if ('refused' in played) throw new Error(`The search broke a rule: ${played.refused}`);
    moves.push(played.move);
    state = played.state;
  }
  return moves;
}
