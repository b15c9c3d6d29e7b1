import { DRAW, type Move } from '../../../../core/rules.ts';
import type { Task } from '../../../../core/task.ts';
import type { SolitaireState } from '../../rules/rules.ts';
import { KNOWN_STOCK, type SolitaireView } from '../../rules/view.ts';
import { movesFor } from '../line.ts';
import { HINT_STATES, decide } from '../solver.ts';
import { Arrangements, FAIR_ARRANGEMENTS } from './arrangements.ts';
import { CHANCE_STEPS, Model } from './model.ts';
import { openCardsOf, unseenCards } from './open-cards.ts';
import weights from './weights.json' with { type: 'json' };

let shared: Arrangements | undefined;

/** The search with the trained model. It is shared, so read its results before pausing. */
export const trainedSearch = (): Arrangements => (shared ??= new Arrangements(new Model(weights)));

/** A position that looks like this view. Its stock is in order, and so true only if it is known. */
export function stateLike(view: SolitaireView): SolitaireState {
  const { stockSize, ...piles } = view;
  return { ...piles, d: stockSize ? unseenCards(openCardsOf(view)) : [] };
}

/** While the stock hides something: the best turn in reach, up to and including its `d`. */
export function bestTurn(view: SolitaireView): { chance: number; moves: Move[] } {
  const search = trainedSearch();
  const estimate = search.search(openCardsOf(view), FAIR_ARRANGEMENTS);
  // Only the solver is ever certain.
  const chance = Math.min(1 - 1 / CHANCE_STEPS, Math.max(1 / CHANCE_STEPS, estimate));
  return { chance, moves: [...movesFor(stateLike(view), search.stepsTo(search.best)), DRAW] };
}

/** The share of the orders of the unseen cards that the fair player wins from here. */
export function* chance(view: SolitaireView): Task<number> {
  if (view.stockSize > KNOWN_STOCK) return bestTurn(view).chance;
  return Number((yield* decide(stateLike(view), HINT_STATES)).verdict === 'won');
}
