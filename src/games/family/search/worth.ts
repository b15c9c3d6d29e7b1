import { withItem } from '../../../core/arrays.ts';
import { RANKS } from '../../../core/cards.ts';
import { rankCost, settled, stakes, winnersAfter } from '../rules/scoring.ts';
import type { SeatView } from '../rules/view.ts';
import { countHeld, ofRank, type Kinds, type Position } from './position.ts';

// Worth is counted in hands won.
const POINT_WORTH = 0.05;
/** At face value a card costs about four times as much. */
const FACE_POINT_WORTH = POINT_WORTH / 4;
const MATCH_WORTH = 0.5;

/** How a hand ended, and what each seat had paid by then on top of the view's stakes. */
export type Judge = (position: Position, wentOut: number, paid: readonly number[]) => number;

/**
 * What a finished hand is worth to the seat on turn. In a match that is its lead over the best of
 * the others, and the result if the hand ends the match.
 */
export function judgeFor(view: SeatView): Judge {
  const { seat, standing } = view;
  const { scoring } = view.rules;
  if (!standing) return (_, wentOut, paid) => Number(wentOut === seat) - paid[seat] * POINT_WORTH;

  const kindsByCost = new Map<number, Kinds>();
  for (let rank = 0; rank < RANKS; rank++) {
    const cost = rankCost(rank, scoring);
    kindsByCost.set(cost, (kindsByCost.get(cost) ?? 0) | ofRank(rank));
  }
  const prices = [...kindsByCost];
  const staked = stakes(view);
  const pointWorth = scoring === 'face-value' ? FACE_POINT_WORTH : POINT_WORTH;
  return (position, wentOut, paid) => {
    const costs = staked.map((stake, other) =>
      prices.reduce(
        (total, [cost, kinds]) => total + cost * countHeld(position, other, kinds),
        stake + paid[other],
      ),
    );
    const totals = settled(costs, wentOut, scoring).map(
      (points, other) => standing.totals[other] + points,
    );
    const lead = Math.min(...withItem(totals, seat, Infinity)) - totals[seat];
    const endsMatch = winnersAfter(totals, standing).length > 0;
    return lead * pointWorth + (endsMatch ? Math.sign(lead) * MATCH_WORTH : 0);
  };
}
