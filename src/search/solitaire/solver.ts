import { DRAW, isCorner, sourceOf, targetOf, type Move } from '../../engine/rules.ts';
import { WASTE, type SolitaireState } from '../../engine/solitaire/rules.ts';
import type { Task } from '../task.ts';
import { movesFor } from './line.ts';
import { FAIR, SEEING, Search } from './search.ts';

export const HINT_STATES = 300_000;
export const SLICE = 4000;

export type Verdict = 'won' | 'lost' | 'unknown';

export interface Solution {
  readonly verdict: Verdict;
  /** The line to a win; otherwise a best guess that ends with a move that cannot be taken back. */
  readonly moves: Move[];
  readonly states: number;
}

export function* guess(state: SolitaireState, turn: boolean): Task<Solution> {
  const search = new Search({ ...state, d: [] }, FAIR);
  search.run(300);
  while (search.open && search.cheapest(!turn) < 0) {
    yield;
    search.run(search.size + SLICE);
  }
  const moves = movesFor({ ...state, d: [0] }, search.stepsTo(search.cheapest(!turn)));
  if (turn) moves.push(DRAW);
  const last = moves.findLastIndex(
    (move) => move === DRAW || sourceOf(move) === WASTE || isCorner(targetOf(move)),
  );
  return { verdict: 'unknown', moves: moves.slice(0, last + 1), states: search.size };
}

export function* solve(state: SolitaireState, states = HINT_STATES): Task<Solution> {
  const search = new Search(state, SEEING);
  while (search.open && search.size < states) {
    search.run(Math.min(states, search.size + SLICE));
    yield;
  }
  if (search.found >= 0) {
    const moves = movesFor(state, search.stepsTo(search.found));
    return { verdict: 'won', moves, states: search.size };
  }
  const { moves } = yield* guess(state, state.d.length > 0);
  return { verdict: search.open ? 'unknown' : 'lost', moves, states: search.size };
}
