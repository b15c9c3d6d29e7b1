import type { Pile } from '../../../core/rules.ts';
import { seededRandom } from '../../../core/shuffle.ts';
import { isKing, type FamilyState } from './rules.ts';

export const KING_POINTS = 10;
/** Keeps the lot apart from the shuffle, which is seeded by the same number. */
const LOT_SEED = 0x10_00_00;

const handPenalty = (hand: Pile): number =>
  hand.reduce((points, card) => points + (isKing(card) ? KING_POINTS : 1), 0);

/** By seat, what a finished hand costs: the cards left over, and any fines. */
export const handPoints = ({ hands, fines }: FamilyState): number[] =>
  hands.map((hand, seat) => handPenalty(hand) + fines[seat]);

/** The seats with the lowest total, once someone has reached the target; until then none. */
export function matchWinners(totals: readonly number[], target: number): number[] {
  if (Math.max(...totals) < target) return [];
  const lowest = Math.min(...totals);
  return totals.flatMap((total, seat) => (total === lowest ? [seat] : []));
}

/**
 * The seat that deals a match's hand, counting hands from 0. The lot for the first is drawn from
 * that hand's deal number, so that a number names the whole hand.
 */
export function dealerOf(firstDeal: number, players: number, hand: number): number {
  const lot = Math.floor(seededRandom(firstDeal + LOT_SEED)() * players);
  return (lot + hand) % players;
}
