import { lastOf } from '../../../../core/arrays.ts';
import type { Card } from '../../../../core/cards.ts';
import { DRAW, type Move } from '../../../../core/rules.ts';
import type { Task } from '../../../../core/task.ts';
import type { Position } from '../../rules/position-code.ts';
import { isForGood, isWon, startSolitaire, type SolitaireState } from '../../rules/rules.ts';
import { KNOWN_STOCK, solitaireView } from '../../rules/view.ts';
import { FAIR_ARRANGEMENTS } from '../../search/chance/arrangements.ts';
import { bestTurn, trainedSearch } from '../../search/chance/chance.ts';
import { openCardsOf, unseenCards, withTurned } from '../../search/chance/open-cards.ts';
import { HINT_STATES, decide } from '../../search/solver.ts';
import type { Findings, Suspect } from './findings.ts';

/** The model proposes this many turns at most, each of which it thinks cost at least this much. */
const MOST_SUSPECTS = 8;
const LEAST_DROP = 0.035;

interface Ending {
  /** How many of its positions can be won. They come first. */
  readonly winnable: number;
  /** A win from the last of those, if the move that was played there is proven to lose. */
  readonly missed?: Move[];
}

/** Judges the positions in which nothing is hidden, by halving. */
function* judgeEnding(states: readonly SolitaireState[], budget: number): Task<Ending> {
  const last = lastOf(states);
  if (!last || isWon(last)) return { winnable: states.length };
  let [winnable, doubtful] = [0, states.length];
  let line: Move[] | undefined;
  let proven = false;
  // Most endings are lost from their start, so that is tried first.
  for (let probe = 0; winnable < doubtful; probe = (winnable + doubtful) >> 1) {
    const { verdict, moves } = yield* decide(states[probe], budget);
    if (verdict === 'won') [winnable, line] = [probe + 1, moves];
    else [doubtful, proven] = [probe, verdict === 'lost'];
  }
  return { winnable, missed: proven ? line : undefined };
}

/**
 * The chance that a turn of the stock leaves, before its card is seen. The model's first impression
 * of a careless turn is too harsh, as what was left undone can often be done next time. So such a
 * turn is judged by the best reply to each card that might come.
 */
function chanceOnTurning(state: SolitaireState, best: number): number {
  const search = trainedSearch();
  const open = openCardsOf(state);
  let chance = search.chanceAsItLies(open);
  if (chance < best && state.d.length > KNOWN_STOCK + 1) {
    const replyTo = (card: Card): number =>
      search.search(withTurned(open, card), FAIR_ARRANGEMENTS);
    chance = unseenCards(open).reduce((sum, card) => sum + replyTo(card), 0) / state.d.length;
  }
  return Math.min(best, chance);
}

/** Of each turn, the move that the model thinks cost most; and of those, the worst. */
function suspectsIn(
  moves: readonly Move[],
  best: readonly Move[][],
  dropAt: (index: number) => number,
): Suspect[] {
  const worstOfTurn = new Map<number, number>();
  let turn = 0;
  for (const [index, move] of moves.slice(0, best.length).entries()) {
    const rival = worstOfTurn.get(turn);
    const isWorst = dropAt(index) >= (rival === undefined ? LEAST_DROP : dropAt(rival));
    if (isWorst && isForGood(move) && move !== best[index][0]) worstOfTurn.set(turn, index);
    if (move === DRAW) turn++;
  }
  return [...worstOfTurn.values()]
    .sort((one, other) => dropAt(other) - dropAt(one))
    .slice(0, MOST_SUSPECTS)
    .map((index) => ({ index, better: best[index] }));
}

/** The chance to win all through a game, and the moves that are worth a trial. */
export function* chartGame(game: Position & { readonly states?: number }): Task<Findings> {
  const { deal, moves, states: budget = HINT_STATES } = game;
  const states = startSolitaire(deal)
    .replay(moves)
    .log.steps.map(({ state }) => state);
  const chances: number[] = [];
  const best: Move[][] = [];
  for (const state of states.filter(({ d }) => d.length > KNOWN_STOCK)) {
    const turn = bestTurn(solitaireView(state));
    chances.push(turn.chance);
    best.push(turn.moves);
    yield;
  }
  const known = states.slice(best.length);
  const { winnable, missed } = yield* judgeEnding(known, budget);
  chances.push(...known.map((_, place) => Number(place < winnable)));

  const chosen = chances.slice(1);
  for (const index of best.keys()) {
    if (moves[index] === DRAW) chosen[index] = chanceOnTurning(states[index], chances[index]);
    yield;
  }
  const suspects = suspectsIn(moves, best, (index) => chances[index] - chosen[index]);
  if (missed) suspects.unshift({ index: best.length + winnable - 1, better: missed });
  return { deal, moves, chances, chosen, suspects, mistakes: [] };
}
