import type { SolitaireState } from '../rules/rules.ts';
import { solitaireView } from '../rules/view.ts';
import type { Task } from '../../../core/task.ts';
import { guess } from './guess.ts';
import { movesFor } from './line.ts';
import { Search } from './search.ts';
import { shorten } from './shorten.ts';
import type { Solution } from './solution.ts';
import { NONE } from './stacks.ts';

/** The budget of the app's hint. The list of winnable deals holds for this number. */
export const HINT_STATES = 250_000;

/** The parts of the budget spent before a proof of loss is tried, and at most on that proof. */
const BEFORE_PROOF = 0.1;
const ON_PROOF = 0.3;
/** The most states spent, once a win is known, on a second search for a shorter one. */
const ON_BREVITY = 4000;

function* decide(state: SolitaireState, budget: number): Task<Solution> {
  const search = new Search(state, {}, budget);
  yield* search.run(budget * BEFORE_PROOF);
  let spent = 0;
  if (search.open) {
    const allowed = Math.min(Math.floor(budget * ON_PROOF), budget - search.states);
    const easier = new Search(state, { ranksOnly: true }, allowed);
    yield* easier.run();
    spent = easier.states;
    if (easier.exhausted) return { verdict: 'lost', moves: [], states: spent + search.states };
  }
  search.budget -= spent;
  yield* search.run();
  const states = spent + search.states;
  if (search.found === NONE) {
    return { verdict: search.exhausted ? 'lost' : 'unknown', moves: [], states };
  }
  const first = yield* shorten(state, search.stepsTo(search.found));
  const brief = new Search(state, { brief: true }, Math.min(ON_BREVITY, budget - states));
  yield* brief.run();
  const second = brief.found === NONE ? first : yield* shorten(state, brief.stepsTo(brief.found));
  yield;
  const moves = movesFor(state, second.length < first.length ? second : first);
  return { verdict: 'won', moves, states: states + brief.states };
}

/** Looks for a win, seeing the stock. The same position and budget always give the same answer. */
export function* solve(state: SolitaireState, states = HINT_STATES): Task<Solution> {
  const solution = yield* decide(state, states);
  if (solution.verdict === 'won') return solution;
  const { moves } = yield* guess(solitaireView(state));
  return { ...solution, moves };
}
