import { RANKS, SUITS, rankOf, suitOf, type Card } from '../../../core/cards.ts';
import { CROSS } from '../rules/rules.ts';
import { homeOf } from './corners.ts';

// While a card is hidden in the waste or the stock, the higher cards of its suit cannot go home.
// Those that are not hidden themselves are stranded: they must all be in the cross. This file
// counts the piles that they need, which both steers the search and proves positions lost.

/** A set of cards: for each suit, a mask with one bit for each rank. */
export type CardSet = Int32Array;

export const PILES = CROSS.length;
export const ALL_RANKS = (1 << RANKS) - 1;

export const lowestRank = (mask: number): number => (mask ? 31 - Math.clz32(mask & -mask) : RANKS);

const SIZES = new Uint8Array(ALL_RANKS + 1);
for (let mask = 1; mask <= ALL_RANKS; mask++) SIZES[mask] = SIZES[mask >> 1] + (mask & 1);
export const sizeOf = (mask: number): number => SIZES[mask];

/** The ranks of one suit that are stranded while these ranks of it are hidden. */
export const strandedBy = (hidden: number): number => -hidden & ~hidden & ALL_RANKS;

const nextRank = (rank: number): number => (rank + 1) % RANKS;
const raised = (mask: number): number => ((mask << 1) | (mask >> (RANKS - 1))) & ALL_RANKS;
/** Where runs of these ranks end: each such rank has to be the top of a pile. */
const topsOf = (mask: number): number => mask & ~raised(mask);
const cannotGoHome = (hidden: CardSet, card: Card): boolean =>
  lowestRank(hidden[suitOf(card)]) < rankOf(card);

/** The piles that the stranded cards alone need at the moment when `card` leaves the waste. */
export function pilesNeeded(hidden: CardSet, card: Card): number {
  const a = strandedBy(hidden[0]);
  const b = strandedBy(hidden[1]);
  const c = strandedBy(hidden[2]);
  const d = strandedBy(hidden[3]);
  // Suits do not matter in the cross: take the ranks held at least once, twice, and so on.
  const once = topsOf(a | b | c | d);
  const twice = topsOf((a & b) | (c & d) | ((a | b) & (c | d)));
  const thrice = topsOf((a & b & (c | d)) | (c & d & (a | b)));
  const always = topsOf(a & b & c & d);
  const builds = (once | twice | thrice | always) & (1 << nextRank(rankOf(card)));
  const ownPile = !builds && cannotGoHome(hidden, card) ? 1 : 0;
  return sizeOf(once) + sizeOf(twice) + sizeOf(thrice) + sizeOf(always) + ownPile;
}

/** For each rank, how many more cards the cross holds of it than of the rank below. */
const surplus = new Int8Array(RANKS);

/**
 * Cards that could go home may stay in the cross to join two runs. What a suit keeps back is
 * unbroken, from some rank not yet home up to just under its lowest hidden card.
 */
function canJoin(excess: number, unused: number, hidden: CardSet, corners: number): boolean {
  if (excess <= 0) return true;
  let joined = false;
  for (let suit = 0; suit < SUITS && excess <= sizeOf(unused); suit++) {
    const end = lowestRank(hidden[suit]);
    if (!(unused & (1 << suit)) || surplus[end % RANKS] <= 0) continue;
    surplus[end % RANKS]--;
    for (let start = homeOf(corners, suit); start < end && !joined; start++) {
      const saved = surplus[start]++ < 0 ? 1 : 0;
      joined = canJoin(excess - saved, unused ^ (1 << suit), hidden, corners);
      surplus[start]--;
    }
    surplus[end % RANKS]++;
  }
  return joined;
}

/**
 * False only if `card` cannot leave the waste while just these cards, itself among them, are
 * hidden. The cards on `corners` are out of play.
 */
export function canLeave(hidden: CardSet, card: Card, corners: number): boolean {
  const excess = pilesNeeded(hidden, card) - PILES;
  if (excess <= 0) return true;
  surplus.fill(0);
  for (let suit = 0; suit < SUITS; suit++) {
    const stranded = strandedBy(hidden[suit]);
    const change = stranded ^ raised(stranded);
    for (let ranks = change; ranks; ranks &= ranks - 1) {
      const rank = lowestRank(ranks);
      surplus[rank] += stranded & (1 << rank) ? 1 : -1;
    }
  }
  // The card takes up the top of one run, which then cannot be joined to another.
  if (cannotGoHome(hidden, card)) surplus[nextRank(rankOf(card))]--;
  return canJoin(excess, (1 << SUITS) - 1, hidden, corners);
}
