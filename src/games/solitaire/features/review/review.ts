import { itemAt, lastOf } from '../../../../core/arrays.ts';
import type { Task } from '../../../../core/task.ts';
import { dealSolitaire, isForGood, stateAfter, type SolitaireState } from '../../rules/rules.ts';
import { HINT_STATES, decide } from '../../search/solver.ts';
import { causeOf } from './cause.ts';
import { findingOf, openPositions, type Review } from './findings.ts';

/** The budget of the first pass. */
const FIRST_STATES = 16_000;

const stateAt = ({ deal, moves }: Review, count: number): SolitaireState =>
  moves.slice(0, count).reduce(stateAfter, dealSolitaire(deal));

/** The next position to test: a binary search for the last win, and then for the first loss. */
function nextProbe(review: Review): number | undefined {
  const open = openPositions(review);
  // The end comes first: it is cheap to prove lost, and if it is winnable there is no more to ask.
  if (!review.steps) return lastOf(open);
  const early = open.filter((count) => count < Math.min(...review.undecided));
  const late = open.filter((count) => count > Math.max(...review.undecided));
  const stretch = early.length ? early : late;
  return itemAt(stretch, stretch.length >> 1);
}

function* probe(review: Review, count: number): Task<Review> {
  const { moves, pass, states = HINT_STATES } = review;
  const budget = pass ? states : Math.min(states, FIRST_STATES);
  const { verdict, moves: line } = yield* decide(stateAt(review, count), budget);
  if (verdict === 'unknown') return { ...review, undecided: [...review.undecided, count] };
  if (verdict === 'won') {
    let shared = 0;
    while (shared < line.length && line[shared] === moves[count + shared]) shared++;
    const lastWon = count + shared;
    const undecided = review.undecided.filter((other) => other > lastWon);
    return { ...review, lastWon, line: line.slice(shared), undecided };
  }
  let firstLost = count;
  while (firstLost > 0 && !isForGood(moves[firstLost - 1])) firstLost--;
  const undecided = review.undecided.filter((other) => other < firstLost);
  return { ...review, firstLost, undecided };
}

/** A move within the cross keeps a win: the line only has to begin by moving the card back. */
function pastShifts(review: Review): Review {
  let { lastWon, line } = review;
  for (; lastWon >= 0 && lastWon < review.moves.length; lastWon++) {
    const move = review.moves[lastWon];
    if (isForGood(move)) break;
    line = line[0] === move ? line.slice(1) : [move[1] + move[0], ...line];
  }
  const undecided = review.undecided.filter((other) => other > lastWon);
  return { ...review, lastWon, line, undecided };
}

/** Takes one step: a search, or at last the question of the cause. */
export function* advanceReview(review: Review): Task<Review> {
  const count = nextProbe(review);
  const steps = review.steps + 1;
  if (count !== undefined) return { ...pastShifts(yield* probe(review, count)), steps };
  if (!review.pass && review.undecided.length && (review.states ?? HINT_STATES) > FIRST_STATES) {
    return { ...review, pass: 1, undecided: [], steps };
  }
  const { lastWon, moves, line } = review;
  const cause = findingOf(review).certain
    ? yield* causeOf(stateAt(review, lastWon), moves[lastWon], line)
    : 'unknown';
  return { ...review, cause, steps, done: true };
}
