import type { SolitaireState } from '../rules/rules.ts';
import { solitaireView } from '../rules/view.ts';
import type { Task } from '../../../core/task.ts';
import { Budget, BudgetSpent } from './deep/budget.ts';
import { DeepSearch } from './deep/deep-search.ts';
import { retrace } from './deep/retrace.ts';
import { guess } from './guess.ts';
import { movesFor, type Step } from './line.ts';
import { Search } from './search.ts';
import { shorten } from './shorten.ts';
import type { Solution, Verdict } from './solution.ts';
import { NONE } from './stacks.ts';
import { FULL_STOCK } from './stock.ts';

/** The budget of the app's hint. The list of winnable deals holds for this number. */
export const HINT_STATES = 250_000;

/** For a fresh deal, shares of the budget: spent before trying to prove a loss, and on that proof. */
const BEFORE_PROOF = 0.1;
const ON_PROOF = 0.3;
/** For any other position: the most states spent on the plain search, which decides most of them. */
const ON_PLAIN = 10_000;
/** The most states spent, once a win is known, on a second search for a shorter one. */
const ON_BREVITY = 4000;

interface Outcome {
  readonly verdict: Verdict;
  readonly steps?: Step[];
  readonly states: number;
}

function outcomeOf(search: Search, states: number): Outcome {
  if (search.found !== NONE) return { verdict: 'won', steps: search.stepsTo(search.found), states };
  return { verdict: search.exhausted ? 'lost' : 'unknown', states };
}

function* searchPlainly(state: SolitaireState, budget: number): Task<Outcome> {
  const search = new Search(state, {}, budget);
  yield* search.run();
  return outcomeOf(search, search.states);
}

/** The search that graded the deals. Any change to it may lose a listed deal its win. */
function* searchDeal(state: SolitaireState, budget: number): Task<Outcome> {
  const search = new Search(state, {}, budget);
  yield* search.run(budget * BEFORE_PROOF);
  let spent = 0;
  if (search.open) {
    const allowed = Math.min(Math.floor(budget * ON_PROOF), budget - search.states);
    const easier = new Search(state, { ranksOnly: true }, allowed);
    yield* easier.run();
    spent = easier.states;
    if (easier.exhausted) return outcomeOf(easier, spent + search.states);
  }
  search.budget -= spent;
  yield* search.run();
  return outcomeOf(search, spent + search.states);
}

function* searchDeeply(state: SolitaireState, states: number, spent: number): Task<Outcome> {
  const budget = new Budget(states - spent);
  const search = new DeepSearch(state, budget);
  try {
    const won = yield* search.run();
    if (won === NONE) return { verdict: 'lost', states: spent + budget.spent };
    const steps = yield* retrace(search, won);
    return { verdict: 'won', steps, states: spent + budget.spent };
  } catch (error) {
    if (error instanceof BudgetSpent) return { verdict: 'unknown', states };
    throw error;
  }
}

/** As `solve`, but with no guess where there is no win. */
export function* decide(state: SolitaireState, budget: number): Task<Solution> {
  let outcome = yield* state.d.length === FULL_STOCK
    ? searchDeal(state, Math.min(budget, HINT_STATES))
    : searchPlainly(state, Math.min(budget, ON_PLAIN));
  if (outcome.verdict === 'unknown') outcome = yield* searchDeeply(state, budget, outcome.states);
  const { verdict, steps, states } = outcome;
  if (!steps) return { verdict, moves: [], states };

  const first = yield* shorten(state, steps);
  const brief = new Search(state, { order: 'brief' }, Math.min(ON_BREVITY, budget - states));
  yield* brief.run();
  const second = brief.found === NONE ? first : yield* shorten(state, brief.stepsTo(brief.found));
  yield;
  const moves = movesFor(state, second.length < first.length ? second : first);
  return { verdict, moves, states: states + brief.states };
}

/** Looks for a win, seeing the stock. The same position and budget always give the same answer. */
export function* solve(state: SolitaireState, states = HINT_STATES): Task<Solution> {
  const solution = yield* decide(state, states);
  if (solution.verdict === 'won') return solution;
  const { moves } = yield* guess(solitaireView(state));
  return { ...solution, moves };
}
