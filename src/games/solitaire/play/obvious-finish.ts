import type { Move } from '../../../core/rules.ts';
import { finishingMoves, stateAfter, type SolitaireState } from '../rules/rules.ts';
import { solitaireView } from '../rules/view.ts';
import { tidyMove } from '../search/simple-players.ts';

/** With the stock spent: the obvious moves, if they alone bring the game to where it finishes itself. */
export function obviousFinish(state: SolitaireState): Move[] {
  const moves: Move[] = [];
  while (!state.d.length && !finishingMoves(state).length) {
    const move = tidyMove(solitaireView(state));
    if (!move) return [];
    moves.push(move);
    state = stateAfter(state, move);
  }
  return moves;
}
