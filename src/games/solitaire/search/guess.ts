import { DECK_SIZE } from '../../../core/cards.ts';
import { DRAW } from '../../../core/rules.ts';
import { isForGood } from '../rules/rules.ts';
import type { SolitaireView } from '../rules/view.ts';
import type { Task } from '../../../core/task.ts';
import { movesFor } from './line.ts';
import { Search } from './search.ts';
import type { Solution } from './solution.ts';
import { NONE } from './stacks.ts';

/** How many arrangements are compared before each turn of the stock. */
const ARRANGEMENTS = 300;

/**
 * The way to the cheapest position in reach, judged on what can be seen, and then a turn of the
 * stock. With no stock to turn, it is the cheapest that cannot be taken back, if there is one.
 */
export function* guess({ stockSize, ...piles }: SolitaireView): Task<Solution> {
  const seen = Object.values(piles).flat();
  const unseen = [...Array(DECK_SIZE).keys()].filter((card) => !seen.includes(card));
  const state = { ...piles, d: unseen };
  const search = new Search(state, { fair: true, keepLost: true, onward: !stockSize });
  yield* search.run(ARRANGEMENTS);
  while (search.open && search.cheapest === NONE) {
    yield;
    yield* search.run(search.states + ARRANGEMENTS);
  }
  const moves = movesFor(state, search.stepsTo(search.cheapest));
  if (stockSize) moves.push(DRAW);
  while (moves.length && !isForGood(moves[moves.length - 1])) moves.pop();
  return { verdict: 'unknown', moves, states: search.states };
}
