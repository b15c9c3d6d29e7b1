import { itemAt } from '../../../core/arrays.ts';
import type { SolitaireState } from '../rules/rules.ts';
import { solitaireView } from '../rules/view.ts';
import type { Task } from '../../../core/task.ts';
import { guess } from './guess.ts';
import { movesFor, type Step } from './line.ts';
import { Search, type Options } from './search.ts';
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
/** The searches that then take turns, and how many states each stores in its turn. */
const ALTERNATING: readonly (readonly [Options, share: number])[] = [
  [{ farSighted: true, order: 'patient', onePerShape: true }, 5000],
  [{ farSighted: true, order: 'patient', ranksOnly: true }, 3000],
  [{ farSighted: true }, 2000],
];
/** The most states spent, once a win is known, on a second search for a shorter one. */
const ON_BREVITY = 4000;

interface Outcome {
  readonly verdict: Verdict;
  readonly steps?: Step[];
  readonly states: number;
}

/** A win with `ranksOnly` is no real win, and `onePerShape` skips positions and so proves no loss. */
function outcomeOf(search: Search, states: number): Outcome {
  const { ranksOnly, onePerShape } = search.options;
  if (search.found !== NONE && !ranksOnly) {
    return { verdict: 'won', steps: search.stepsTo(search.found), states };
  }
  return { verdict: search.exhausted && !onePerShape ? 'lost' : 'unknown', states };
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

/** Runs several searches by turns, since there is no telling which will decide a hard position. */
function* searchInTurns(state: SolitaireState, budget: number, states: number): Task<Outcome> {
  const searches: Search[] = [];
  do {
    for (const [place, [options, share]] of ALTERNATING.entries()) {
      if (states >= budget) return { verdict: 'unknown', states };
      const before = itemAt(searches, place)?.states ?? 0;
      const search = (searches[place] ??= new Search(state, options, budget - states));
      search.budget = before + budget - states;
      yield* search.run(before + share);
      states += search.states - before;
      const outcome = outcomeOf(search, states);
      if (outcome.verdict !== 'unknown') return outcome;
    }
  } while (searches.some((search) => search.open));
  return { verdict: 'unknown', states };
}

/** As `solve`, but with no guess where there is no win. */
export function* decide(state: SolitaireState, budget: number): Task<Solution> {
  let outcome = yield* state.d.length === FULL_STOCK
    ? searchDeal(state, Math.min(budget, HINT_STATES))
    : searchPlainly(state, Math.min(budget, ON_PLAIN));
  if (outcome.verdict === 'unknown') outcome = yield* searchInTurns(state, budget, outcome.states);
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
