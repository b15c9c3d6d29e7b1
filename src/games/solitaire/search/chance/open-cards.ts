import { RANKS, SUITS, rankOf, suitOf, type Card } from '../../../../core/cards.ts';
import type { Pile } from '../../../../core/rules.ts';
import { CROSS, type SolitaireState } from '../../rules/rules.ts';
import type { SolitaireView } from '../../rules/view.ts';
import { cornersOf, homeOf } from '../corners.ts';
import { ALL_RANKS, type CardSet } from '../crowding.ts';

/** All that the model is shown of a position. Which cards are in the stock follows from it. */
export interface OpenCards {
  readonly cross: readonly Pile[];
  readonly waste: Pile;
  /** Packed as in corners.ts. */
  readonly corners: number;
}

export const openCardsOf = (piles: SolitaireState | SolitaireView): OpenCards => ({
  cross: CROSS.map((name) => piles[name]),
  waste: piles.t,
  corners: cornersOf({ ...piles, d: [] }),
});

export const withTurned = ({ cross, waste, corners }: OpenCards, card: Card): OpenCards => ({
  cross,
  waste: [...waste, card],
  corners,
});

/** Fills `unseen` with the cards that are in the stock. */
export function findUnseen({ cross, waste, corners }: OpenCards, unseen: CardSet): CardSet {
  for (let suit = 0; suit < SUITS; suit++) unseen[suit] = ALL_RANKS & (-1 << homeOf(corners, suit));
  for (const pile of cross) for (const card of pile) unseen[suitOf(card)] ^= 1 << rankOf(card);
  for (const card of waste) unseen[suitOf(card)] ^= 1 << rankOf(card);
  return unseen;
}

/** The stock's cards, sorted, so that the list owes nothing to their true order. */
export function unseenCards(open: OpenCards): Card[] {
  const unseen = findUnseen(open, new Int32Array(SUITS));
  const deck = Array.from({ length: SUITS * RANKS }, (_, card) => card);
  return deck.filter((card) => unseen[suitOf(card)] & (1 << rankOf(card)));
}

/** A position for the solver. Each suit has the corner of its own number. */
export function stateOf({ cross, waste, corners }: OpenCards, stock: Pile): SolitaireState {
  const [n, w, c, e, s] = cross;
  const home = (suit: number): Pile =>
    Array.from({ length: homeOf(corners, suit) }, (_, rank) => suit * RANKS + rank);
  return { n, w, c, e, s, 1: home(0), 2: home(1), 3: home(2), 4: home(3), t: waste, d: stock };
}
