import type { Move } from '../../../core/rules.ts';
import type { Task } from '../../../core/task.ts';
import { isForGood, stateAfter, type SolitaireState } from '../rules/rules.ts';
import { solitaireView } from '../rules/view.ts';
import { bestTurn } from './chance/chance.ts';
import { decide } from './solver.ts';

/** The budget for showing that the fair player's moves keep the win. A hint should not be slow. */
const STATES = 60_000;

/**
 * Given one winning line, finds the one that a person would. It begins with as much of the fair
 * player's turn as the solver can still win after.
 */
export function* naturalLine(known: {
  state: SolitaireState;
  line: readonly Move[];
}): Task<Move[]> {
  const { state, line } = known;
  const { moves } = bestTurn(solitaireView(state));
  for (let length = moves.length; length > 0; length--) {
    // A start that ends with moves within the cross might only be taken back again.
    if (!isForGood(moves[length - 1])) continue;
    const start = moves.slice(0, length);
    if (start.every((move, index) => move === line[index])) break;
    const rest = yield* decide(start.reduce(stateAfter, state), STATES);
    if (rest.verdict === 'won') return [...start, ...rest.moves];
  }
  return [...line];
}
