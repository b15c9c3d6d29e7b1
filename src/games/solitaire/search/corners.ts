import { RANKS, SUITS } from '../../../core/cards.ts';
import { homeCount, type SolitaireState } from '../rules/rules.ts';

/** The corners are one number, with this many bits for each suit's count. */
const COUNT_BITS = 4;

export const oneOf = (suit: number): number => 1 << (COUNT_BITS * suit);

export const homeOf = (corners: number, suit: number): number =>
  (corners >> (COUNT_BITS * suit)) & (oneOf(1) - 1);

export function shortestOf(corners: number): number {
  let shortest = RANKS;
  for (let suit = 0; suit < SUITS; suit++) shortest = Math.min(shortest, homeOf(corners, suit));
  return shortest;
}

export function cornersOf(state: SolitaireState): number {
  let corners = 0;
  for (let suit = 0; suit < SUITS; suit++) corners += homeCount(state, suit) * oneOf(suit);
  return corners;
}
