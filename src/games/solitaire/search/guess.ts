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
 * Without looking at the stock: the moves to the best position in reach, and then a turn of the
 * stock. If the stock is empty, the line must end in a move that cannot be taken back, or be empty.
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
