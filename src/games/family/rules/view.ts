import type { Log } from '../../../core/log.ts';
import type { Move, Pile } from '../../../core/rules.ts';
import type { FamilyState, HouseRules, Piles } from './rules.ts';
import type { Finish } from './scoring.ts';

/** Where a scored match stood before this hand. */
export interface Standing extends Finish {
  readonly totals: readonly number[];
}

/**
 * What the player on turn knows. It is built from a list of what may be seen, and never holds the
 * deal number, which would give away every card.
 */
export interface SeatView {
  readonly rules: HouseRules;
  readonly seat: number;
  readonly hand: Pile;
  readonly handSizes: readonly number[];
  readonly stockSize: number;
  readonly piles: Piles;
  readonly drawn: boolean;
  readonly played: boolean;
  readonly laid: boolean;
  readonly passes: number;
  readonly fines: readonly number[];
  readonly fees: readonly number[];
  /** What everyone has watched: the piles as dealt, who began, and the moves since. */
  readonly history: { readonly piles: Piles; readonly first: number; readonly moves: Move[] };
  readonly standing?: Standing;
}

export function seatView(log: Log<FamilyState>, standing?: Standing): SeatView {
  const { rules, seat, hands, stock, piles, drawn, played, laid, passes, fines, fees } = log.state;
  const dealt = log.seek(0).state;
  return {
    rules,
    seat,
    hand: hands[seat],
    handSizes: hands.map((hand) => hand.length),
    stockSize: stock.length,
    piles,
    drawn,
    played,
    laid,
    passes,
    fines,
    fees,
    history: { piles: dealt.piles, first: dealt.seat, moves: log.moves },
    standing,
  };
}
