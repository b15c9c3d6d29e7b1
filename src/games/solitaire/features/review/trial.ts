import { DRAW, type Move } from '../../../../core/rules.ts';
import { seededRandom, shuffled } from '../../../../core/shuffle.ts';
import type { Task } from '../../../../core/task.ts';
import { startSolitaire, stateAfter, type SolitaireState } from '../../rules/rules.ts';
import { KNOWN_STOCK } from '../../rules/view.ts';
import { FAIR_ARRANGEMENTS } from '../../search/chance/arrangements.ts';
import { trainedSearch } from '../../search/chance/chance.ts';
import { openCardsOf, unseenCards } from '../../search/chance/open-cards.ts';
import { playOut, type Effort } from '../../search/chance/play-out.ts';
import type { Findings, Trial } from './findings.ts';

/**
 * Play-outs that the model scores after some turns are cheaper and steadier than whole games. They
 * compare as many arrangements as the fair player, or they would miss its ways to mend a slip.
 */
const EFFORT: Effort = { arrangements: FAIR_ARRANGEMENTS, states: 4000, turns: 10 };
const SEED = 1;
/** The evidence is weighed after each round of shuffles. */
const ROUND = 48;
const MOST_SHUFFLES = 6 * ROUND;
/** A mistake costs this much, and by some standard errors more than a slip that nobody would feel. */
const MISTAKE = 0.05;
const SLIP = 0.03;
const ERRORS = 2;
/** The trial ends early once the drop is this many standard errors above `MISTAKE`, or below. */
const ERRORS_TO_CONVICT = 4;
const ERRORS_TO_ACQUIT = 1.5;
const DROP_STEPS = 1000;

/** Makes some moves, and returns how the fair player then fares with the stock in a given order. */
export function afterMoves(
  state: SolitaireState,
  moves: readonly Move[],
  effort: Effort,
): (stock: readonly number[]) => number {
  const open = openCardsOf(moves.filter((move) => move !== DRAW).reduce(stateAfter, state));
  return (stock) => playOut(trainedSearch(), open, stock, moves.includes(DRAW), effort);
}

/** Plays out the first suspect and its better moves on the same shuffles of the unseen cards. */
export function* trySuspect({ deal, moves, suspects }: Findings): Task<Trial> {
  const [{ index, better }] = suspects;
  const { state } = startSolitaire(deal).replay(moves.slice(0, index)).log;
  // A suspect in the ending comes with a win, and with a proof that the move played has none.
  if (state.d.length <= KNOWN_STOCK) return { drop: 1, confirmed: true };

  const afterPlayed = afterMoves(state, [moves[index]], EFFORT);
  const afterBetter = afterMoves(state, better, EFFORT);
  const unseen = unseenCards(openCardsOf(state));
  const random = seededRandom(SEED);
  let [sum, squares] = [0, 0];
  for (let shuffles = 1; ; shuffles++) {
    const stock = shuffled(unseen, random);
    const gap = afterBetter(stock) - afterPlayed(stock);
    sum += gap;
    squares += gap * gap;
    yield;
    if (shuffles % ROUND) continue;

    const drop = sum / shuffles;
    const error = Math.sqrt(Math.max(0, squares / shuffles - drop * drop) / shuffles);
    const guilty = shuffles > ROUND && drop - ERRORS_TO_CONVICT * error >= MISTAKE;
    if (guilty || drop + ERRORS_TO_ACQUIT * error < MISTAKE || shuffles >= MOST_SHUFFLES) {
      const confirmed = drop >= MISTAKE && drop - ERRORS * error >= SLIP;
      return { drop: Math.round(drop * DROP_STEPS) / DROP_STEPS, confirmed };
    }
  }
}
