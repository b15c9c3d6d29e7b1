import { DRAW, type Move } from '../../../../core/rules.ts';
import { seededRandom, shuffled } from '../../../../core/shuffle.ts';
import type { Task } from '../../../../core/task.ts';
import { isForGood, stateAfter, type SolitaireState } from '../../rules/rules.ts';
import { KNOWN_STOCK } from '../../rules/view.ts';
import { trainedSearch } from '../../search/chance/chance.ts';
import { openCardsOf } from '../../search/chance/open-cards.ts';
import { playOut, solverWins } from '../../search/chance/play-out.ts';

export type Cause = 'mistake' | 'luck' | 'unknown';

const SEED = 1;
/** The evidence is weighed after each round of shuffles. */
const ROUND = 24;
const MOST_SHUFFLES = 192;
/** The budget for one shuffle, where the solver plays it. */
const STATES = 2500;
/** A gap is clear if it is this many standard errors, and this share of the shuffles. */
const CLEAR_ERRORS = 2.5;
const CLEAR_GAP = 0.08;
/** There is none if it is this many standard errors short of this share. */
const NO_GAP_ERRORS = 1.65;
const NO_GAP = 0.1;
/** With fewer wins than this there is nothing to compare. */
const FEWEST_WINS = 8;

const EFFORT = { arrangements: 80, states: STATES, turns: Infinity };

/** 1 for a win, and 0 for none. */
type Player = (state: SolitaireState) => number;

const solver: Player = (state) => Number(solverWins(openCardsOf(state), state.d, STATES));
const fairPlayer: Player = (state) =>
  playOut(trainedSearch(), openCardsOf(state), state.d, false, EFFORT);

/** Has a player finish the same shuffles of the stock after each of two ways on. */
function* compare(
  wins: Player,
  state: SolitaireState,
  ways: readonly [played: readonly Move[], better: readonly Move[]],
): Task<Cause | 'hopeless'> {
  const random = seededRandom(SEED);
  // Sorted, so that the answer owes nothing to the true order.
  const unseen = [...state.d].sort((one, other) => one - other);
  let [afterPlayed, afterBetter, differing] = [0, 0, 0];
  for (let shuffles = 1; shuffles <= MOST_SHUFFLES; shuffles++) {
    const twin = { ...state, d: shuffled(unseen, random) };
    const played = wins(ways[0].reduce(stateAfter, twin));
    const better = wins(ways[1].reduce(stateAfter, twin));
    afterPlayed += played;
    afterBetter += better;
    differing += played ^ better;
    yield;
    if (shuffles % ROUND) continue;

    const gap = afterBetter - afterPlayed;
    const error = Math.sqrt(differing + 1);
    if (gap >= CLEAR_GAP * shuffles && gap >= CLEAR_ERRORS * error) return 'mistake';
    const sure = gap + NO_GAP_ERRORS * error <= NO_GAP * shuffles && 2 * gap < afterPlayed;
    if (afterPlayed >= FEWEST_WINS && sure) return 'luck';
    if (!afterPlayed && !afterBetter) return 'hopeless';
  }
  return Math.max(afterPlayed, afterBetter) < FEWEST_WINS ? 'hopeless' : 'unknown';
}

/**
 * Why a move lost a game that `line` would have won. It was a mistake if it also does worse when
 * the unseen cards lie in other orders, and bad luck if it does as well.
 */
export function* causeOf(state: SolitaireState, played: Move, line: readonly Move[]): Task<Cause> {
  if (state.d.length <= KNOWN_STOCK) return 'mistake';
  // A turn of the stock is compared with all that the winning line does before its own first turn. Any
  // other move is compared with the line up to its first move that cannot be taken back.
  const last = played === DRAW ? line.indexOf(DRAW) : line.findIndex(isForGood);
  const ways = [[played], line.slice(0, last + 1)] as const;
  // Where the fair player seldom wins either way, only the solver can tell the two moves apart.
  for (const player of [fairPlayer, solver]) {
    const cause = yield* compare(player, state, ways);
    if (cause !== 'hopeless') return cause;
  }
  return 'unknown';
}
