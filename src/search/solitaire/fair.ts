import type { SolitaireView } from '../../engine/solitaire/view.ts';
import type { Task } from '../task.ts';
import { guess, solve, type Solution } from './solver.ts';

/** The fair player's moves up to its next turn of the stock; after the last, the solver's. */
export function fairPlan({ stockSize, ...seen }: SolitaireView): Task<Solution> {
  const state = { ...seen, d: [] };
  return stockSize ? guess(state, true) : solve(state);
}
