import * as v from 'valibot';
import type { Log } from '../../core/log.ts';
import { chartGame } from '../../games/solitaire/features/review/chart.ts';
import { MISTAKES_SHOWN } from '../../games/solitaire/features/review/findings.ts';
import { findTurningPoint, trySuspects } from '../../games/solitaire/features/review/review.ts';
import { finishingMoves, isWon, startSolitaire } from '../../games/solitaire/rules/rules.ts';
import type { SolitaireState } from '../../games/solitaire/rules/rules.ts';
import { solitaireView } from '../../games/solitaire/rules/view.ts';
import { chance } from '../../games/solitaire/search/chance/chance.ts';
import { fairPlan } from '../../games/solitaire/search/fair.ts';
import { HINT_STATES, solve } from '../../games/solitaire/search/solver.ts';
import { isStuck } from '../../games/solitaire/search/stuck.ts';
import { complete } from '../../core/task.ts';
import { checked, objectOf, wholeNumber } from './checks.ts';
import { dealNumber, pilesOf, type Position, positionOf } from './playing.ts';

/** A search of this size takes about two gigabytes. */
const MOST_STATES = 20_000_000;
const SOLVE_OPTIONS = objectOf('the options', {
  states: v.nullish(wholeNumber('states', 1, MOST_STATES), HINT_STATES),
});

export type SolitairePile = 'n' | 'w' | 'c' | 'e' | 's' | '1' | '2' | '3' | '4' | 't' | 'd';

export interface Solution {
  /** `lost` is a proof. A search that runs out of budget says `unknown`. */
  readonly verdict: 'won' | 'lost' | 'unknown';
  /** When won, the moves from here until all 52 cards are home; otherwise none. */
  readonly moves: string[];
  /** How many positions the search stored. */
  readonly states: number;
}

export interface Mistake {
  /** The index in `moves` of the move that made it final, such as the `d` that covered a card. */
  readonly index: number;
  /** How much of the chance to win it cost, measured by playing out both ways. */
  readonly drop: number;
  /** The moves to make instead, from the position before that move. */
  readonly better: string[];
  readonly habit: 'cover' | 'idle' | 'dig' | 'space' | 'haste' | 'ending';
}

export interface Review {
  /** The chance to win in each position, from the deal on. */
  readonly chances: number[];
  /** Up to three, worst first. */
  readonly mistakes: Mistake[];
  /**
   * The index in `moves` of the move that followed the last position known to be winnable; null if
   * none was, or if the game still is.
   */
  readonly turningPoint: number | null;
  /** Whether the position after that move is proven lost. */
  readonly certain: boolean;
  /** A winning line from the position before that move; none without a turning point. */
  readonly better: string[];
  /** A `mistake` is one that the open cards gave away. */
  readonly cause: 'mistake' | 'luck' | 'unknown';
}

export interface Solitaire extends Position<Solitaire, SolitairePile> {
  /** `lost` once the stock is spent and no card can reach a corner, which takes a short search. */
  status(): 'playing' | 'won' | 'lost';
  /** The moves with which the app would finish the game from here; none while it would not. */
  finishingMoves(): string[];
  /** Looks for a win, seeing the stock. `states` is the budget: by default, the app's for a hint. */
  solve(options?: { readonly states?: number }): Solution;
  /**
   * The moves of a player that cannot see the stock, as far as its next turn of the stock. There are
   * none once it has won or can get no further.
   */
  fairMoves(): string[];
  /** From 0 to 1: the share of the orders of the unseen cards that the fair player wins from here. */
  chance(): number;
  /** Judges the game so far. `states` is the budget of each of the solver's searches. */
  review(options?: { readonly states?: number }): Review;
}

function review(deal: number, moves: readonly string[], states: number): Review {
  const { chances, mistakes } = complete(trySuspects(complete(chartGame({ deal, moves, states }))));
  return {
    chances: [...chances],
    mistakes: mistakes
      .slice(0, MISTAKES_SHOWN)
      .map(({ index, drop, better, habit }) => ({ index, drop, better: [...better], habit })),
    ...complete(findTurningPoint(deal, moves, states)),
  };
}

function position(deal: number, log: Log<SolitaireState>): Solitaire {
  const { state } = log;
  return positionOf(log, (next) => position(deal, next), {
    deal,
    piles: pilesOf(state),
    status: () => (isWon(state) ? 'won' : complete(isStuck(state)) ? 'lost' : 'playing'),
    finishingMoves: () => finishingMoves(state),
    solve(options = {}) {
      const budget = checked(SOLVE_OPTIONS, options).states;
      const { verdict, moves, states } = complete(solve(state, budget));
      return { verdict, moves: verdict === 'won' ? moves : [], states };
    },
    fairMoves: () => complete(fairPlan(solitaireView(state))).moves,
    chance: () => complete(chance(solitaireView(state))),
    review: (options = {}) => review(deal, log.moves, checked(SOLVE_OPTIONS, options).states),
  });
}

/** Deals a game of solitaire, by its number from 1 to 999,999. */
export function solitaire(deal: number | string): Solitaire {
  const number = dealNumber(deal);
  return position(number, startSolitaire(number));
}
