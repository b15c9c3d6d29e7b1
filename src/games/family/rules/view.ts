import type { Log } from '../../../core/log.ts';
import type { Move, Pile } from '../../../core/rules.ts';
import type { FamilyState, Piles } from './rules.ts';
import type { Finish } from './scoring.ts';

/** Where a scored match stood before this hand. */
export interface Standing extends Finish {
  readonly totals: readonly number[];
}

type Open = 'rules' | 'seat' | 'piles' | 'drawn' | 'played' | 'laid' | 'passes' | 'fines' | 'fees';

/**
 * What the player on turn knows. It is built from a list of what may be seen, and never holds the
 * deal number, which would give away every card.
 */
export interface SeatView extends Pick<FamilyState, Open> {
  readonly hand: Pile;
  readonly handSizes: readonly number[];
  readonly stockSize: number;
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
