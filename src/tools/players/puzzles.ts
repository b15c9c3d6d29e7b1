import { CORNERS, isCorner, targetOf, type Move } from '../../core/rules.ts';
import { complete } from '../../core/task.ts';
import { finishingMoves, isForGood, isWon } from '../../games/solitaire/rules/rules.ts';
import { solitaire, stateAfter, type SolitaireState } from '../../games/solitaire/rules/rules.ts';
import { plainMove, tidyMove } from '../../games/solitaire/search/simple-players.ts';
import type { Verdict } from '../../games/solitaire/search/solution.ts';
import { decide } from '../../games/solitaire/search/solver.ts';
import { playGrader, playOn, solveChecked, type Game } from './solitaire.ts';

/** Every verdict that a puzzle rests on must come within this many states, so hints are quick. */
const STATES = 20_000;
/** Before the game finishes itself. More than this is a chore to play. */
const MOST_MOVES = 36;

export interface Found {
  readonly deal: number;
  readonly game: Game;
  /** In bits: how unlikely it is that moves chosen blindly keep the win, all along its line. */
  readonly narrowness: number;
}

const verdictOf = (state: SolitaireState): Verdict => complete(decide(state, STATES)).verdict;

/** Sends cards home for as long as any will go. */
function allHome(state: SolitaireState): SolitaireState {
  const move = solitaire.legalMoves(state).find((each) => isCorner(targetOf(each)));
  return move ? allHome(stateAfter(state, move)) : state;
}

/** The moves that cannot be taken back, with one for each card and kind of place. */
function choicesAt(state: SolitaireState): Move[] {
  const placeOf = (move: Move): string => {
    const to = targetOf(move) as keyof SolitaireState;
    return move[0] + (isCorner(to) ? CORNERS[0] : state[to].length ? to : '');
  };
  const moves = solitaire.legalMoves(state).filter(isForGood);
  return [...new Map(moves.map((move) => [placeOf(move), move])).values()];
}

/** Undefined if the line is too long, or if some move along it cannot be decided. */
function narrownessOf(game: Game): number | undefined {
  const { steps } = game.replay(solveChecked(game).moves).log;
  const line = steps.slice(game.step.count).filter(({ state }) => !finishingMoves(state).length);
  if (line.length - 1 > MOST_MOVES) return undefined;
  let bits = 0;
  for (const { state } of line) {
    const verdicts = choicesAt(state).map((move) => verdictOf(stateAfter(state, move)));
    if (verdicts.includes('unknown')) return undefined;
    // Moving within the cross is always one more choice, and never loses.
    const safe = verdicts.filter((verdict) => verdict === 'won').length;
    bits += Math.log2((verdicts.length + 1) / (safe + 1));
  }
  return bits;
}

/** Whether sending home every card that will go is proven to lose, and the simple players do lose. */
export function punishesHaste(game: Game): boolean {
  const hasty = allHome(game.state);
  if (hasty === game.state || verdictOf(hasty) !== 'lost') return false;
  return [plainMove, tidyMove].every((player) => !isWon(playOn(game, player).state));
}

/** The first position of the grader's win, with the stock spent, that makes a puzzle. */
export function findPuzzle(deal: number): Found | undefined {
  const won = playGrader(deal);
  if (!isWon(won.state)) return undefined;
  for (const { state, count } of won.steps) {
    const game = won.seek(count);
    if (state.d.length || !punishesHaste(game) || verdictOf(state) !== 'won') continue;
    const narrowness = narrownessOf(game);
    if (narrowness) return { deal, game, narrowness };
  }
  return undefined;
}
