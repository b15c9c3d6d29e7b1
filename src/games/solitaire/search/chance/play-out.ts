import type { Pile } from '../../../../core/rules.ts';
import { complete } from '../../../../core/task.ts';
import { KNOWN_STOCK } from '../../rules/view.ts';
import { Search } from '../search.ts';
import { NONE } from '../stacks.ts';
import type { Arrangements } from './arrangements.ts';
import { stateOf, withTurned, type OpenCards } from './open-cards.ts';

/** How hard a play-out tries. */
export interface Effort {
  /** How many are compared in each turn. */
  readonly arrangements: number;
  /** The solver's budget for the ending. */
  readonly states: number;
  /** After this many turns of the stock, the model's chance stands for the result. */
  readonly turns: number;
}

/** Whether a short search, which sees the stock, finds a win. */
export function solverWins(open: OpenCards, stock: Pile, states: number): boolean {
  const search = new Search(stateOf(open, stock), {}, states);
  complete(search.run());
  return search.found !== NONE;
}

/**
 * Plays on as the fair player does, with the stock in a given order, and returns the chance that
 * it ends with. With `turnsFirst`, its first move is a turn of the stock.
 */
export function playOut(
  arrangements: Arrangements,
  open: OpenCards,
  stock: Pile,
  turnsFirst: boolean,
  effort: Effort,
): number {
  let left = stock.length;
  if (turnsFirst) open = withTurned(open, stock[--left]);
  while (left > KNOWN_STOCK) {
    const chance = arrangements.search(open, effort.arrangements);
    if (stock.length - left >= effort.turns) return chance;
    open = withTurned(arrangements.cards(arrangements.best), stock[--left]);
  }
  return Number(solverWins(open, stock.slice(0, left), effort.states));
}
