import { rankOf, suitOf } from '../../../../core/cards.ts';
import type { Pile } from '../../../../core/rules.ts';
import { STANDS_FOR, type Orders } from './orders.ts';

/** The five piles of real cards. */
export type Cross = readonly Pile[];

/** The cards that a cross should have at the bottom of its piles, at whichever places. */
export interface Outline {
  /** With labels in place of suits. */
  readonly piles: readonly Pile[];
  /** For each rank, what its labels may stand for. */
  readonly orders: readonly Orders[];
}

/** How many of an outline's cards are not in place, under the best way to pair the piles. */
export function missing(cross: Cross, { piles, orders }: Outline): number {
  if (!piles.length) return 0;
  const [wanted, ...rest] = piles;
  let fewest = Infinity;
  cross.forEach((pile, place) => {
    if (!wanted.length || !pile.length || rankOf(pile[0]) !== rankOf(wanted[0])) return;
    const narrowed = [...orders];
    let depth = 0;
    for (; depth < Math.min(wanted.length, pile.length); depth++) {
      const rank = rankOf(pile[depth]);
      const fitting = narrowed[rank] & STANDS_FOR[suitOf(wanted[depth])][suitOf(pile[depth])];
      if (!fitting) break;
      narrowed[rank] = fitting;
    }
    const others = cross.filter((_, each) => each !== place);
    fewest = Math.min(
      fewest,
      wanted.length - depth + missing(others, { piles: rest, orders: narrowed }),
    );
  });
  return fewest < Infinity ? fewest : wanted.length + missing(cross, { piles: rest, orders });
}
