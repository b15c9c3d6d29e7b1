import type { Task } from '../../../core/task.ts';
import { firstTurnOf } from '../rules/turns.ts';
import { KNOWN_STOCK, type SolitaireView } from '../rules/view.ts';
import { bestTurn, stateLike } from './chance/chance.ts';
import type { Solution } from './solution.ts';
import { solve } from './solver.ts';

/**
 * The player that never sees the stock: its moves up to and including its next turn of the stock.
 * Once nothing is hidden, the moves are the solver's.
 */
export function* fairPlan(view: SolitaireView): Task<Solution> {
  const { stockSize } = view;
  if (stockSize > KNOWN_STOCK)
    return { verdict: 'unknown', moves: bestTurn(view).moves, states: 0 };
  const solution = yield* solve(stateLike(view));
  return stockSize
    ? { ...solution, verdict: 'unknown', moves: firstTurnOf(solution.moves) }
    : solution;
}
