import type { SolitaireView } from '../rules/view.ts';
import type { Task } from '../../../core/task.ts';
import { guess } from './guess.ts';
import type { Solution } from './solution.ts';
import { solve } from './solver.ts';

/**
 * The player that never sees the stock: its moves up to and including its next turn of the stock.
 * Once the stock is spent nothing is hidden, and the answer is the solver's.
 */
export function fairPlan(view: SolitaireView): Task<Solution> {
  const { stockSize, ...piles } = view;
  return stockSize ? guess(view) : solve({ ...piles, d: [] });
}
