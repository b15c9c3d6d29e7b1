import { CORNERS } from '../../../core/rules.ts';
import { isWon, type SolitaireState } from '../rules/rules.ts';
import type { Task } from '../../../core/task.ts';
import { Search } from './search.ts';

/** The rules' own loss: the stock is spent, and no sequence of moves brings a card to a corner. */
export function* isStuck(state: SolitaireState): Task<boolean> {
  if (state.d.length || isWon(state)) return false;
  const homeGoal = CORNERS.flatMap((corner) => state[corner]).length + 1;
  // The game of ranks alone is far smaller, and settles most of the large cases.
  for (const ranksOnly of [true, false]) {
    const search = new Search(state, { homeGoal, ranksOnly, keepLost: true });
    yield* search.run();
    if (search.exhausted) return true;
  }
  return false;
}
