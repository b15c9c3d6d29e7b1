import { CORNERS } from '../../engine/rules.ts';
import { isWon, type SolitaireState } from '../../engine/solitaire/rules.ts';
import type { Task } from '../task.ts';
import { SEEING, Search } from './search.ts';
import { SLICE } from './solver.ts';

/** The rules' own loss: the stock is spent, and no sequence of moves brings a card to a corner. */
export function* isStuck(state: SolitaireState): Task<boolean> {
  if (state.d.length || isWon(state)) return false;
  const search = new Search(state, SEEING, CORNERS.flatMap((name) => state[name]).length + 1);
  while (search.open) {
    search.run(search.size + SLICE);
    yield;
  }
  return search.found < 0;
}
