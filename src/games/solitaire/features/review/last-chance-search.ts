import { itemAt, lastOf } from '../../../../core/arrays.ts';
import type { Task } from '../../../../core/task.ts';
import { dealSolitaire, isForGood, stateAfter, type SolitaireState } from '../../rules/rules.ts';
import { HINT_STATES, decide } from '../../search/solver.ts';
import { openPositions, type LastChance } from './last-chance.ts';

/** The budget of the first pass. */
const FIRST_STATES = 16_000;

const stateAt = ({ deal, moves }: LastChance, count: number): SolitaireState =>
  moves.slice(0, count).reduce(stateAfter, dealSolitaire(deal));

/** The next position to test: a binary search for the last win, and then for the first loss. */
function nextProbe(known: LastChance): number | undefined {
  const open = openPositions(known);
  // The end comes first: it is cheap to prove lost, and if it is winnable there is no more to ask.
  if (!known.steps) return lastOf(open);
  const early = open.filter((count) => count < Math.min(...known.undecided));
  const late = open.filter((count) => count > Math.max(...known.undecided));
  const stretch = early.length ? early : late;
  return itemAt(stretch, stretch.length >> 1);
}

function* probe(known: LastChance, count: number): Task<LastChance> {
  const { moves, pass, states = HINT_STATES } = known;
  const budget = pass ? states : Math.min(states, FIRST_STATES);
  const { verdict, moves: line } = yield* decide(stateAt(known, count), budget);
  if (verdict === 'unknown') return { ...known, undecided: [...known.undecided, count] };
  if (verdict === 'won') {
    let shared = 0;
    while (shared < line.length && line[shared] === moves[count + shared]) shared++;
    const lastWon = count + shared;
    const undecided = known.undecided.filter((other) => other > lastWon);
    return { ...known, lastWon, line: line.slice(shared), undecided };
  }
  let firstLost = count;
  while (firstLost > 0 && !isForGood(moves[firstLost - 1])) firstLost--;
  const undecided = known.undecided.filter((other) => other < firstLost);
  return { ...known, firstLost, undecided };
}

/** A move within the cross keeps a win: the line only has to begin by moving the card back. */
function pastShifts(known: LastChance): LastChance {
  let { lastWon, line } = known;
  for (; lastWon >= 0 && lastWon < known.moves.length; lastWon++) {
    const move = known.moves[lastWon];
    if (isForGood(move)) break;
    line = line[0] === move ? line.slice(1) : [move[1] + move[0], ...line];
  }
  const undecided = known.undecided.filter((other) => other > lastWon);
  return { ...known, lastWon, line, undecided };
}

/** Takes one step, which is at most one search. */
export function* narrowLastChance(known: LastChance): Task<LastChance> {
  const count = nextProbe(known);
  const steps = known.steps + 1;
  if (count !== undefined) return { ...pastShifts(yield* probe(known, count)), steps };
  if (!known.pass && known.undecided.length && (known.states ?? HINT_STATES) > FIRST_STATES) {
    return { ...known, pass: 1, undecided: [], steps };
  }
  return { ...known, steps, done: true };
}
