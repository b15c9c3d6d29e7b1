import { KING, cardText, rankOf } from '../../../core/cards.ts';
import { STOCK, isCorner, type Pile } from '../../../core/rules.ts';
import { cellOf, faceDown, faceUp, type Scene, type ScenePile } from '../../../core/scene.ts';
import { FAMILY_PILES, family, type FamilyState } from './rules.ts';

export const seatName = (seat: number): string => `seat${seat}`;

/** High to low, the way that piles are built. */
export const sortedHand = (hand: Pile): Pile =>
  [...hand].sort((one, other) => rankOf(other) - rankOf(one) || one - other);

/** The table as a seat sees it; with no viewer, as an onlooker does. */
export function familyScene(
  deck: Pile,
  state: FamilyState,
  viewer?: number,
  openHands = false,
): Scene {
  const seats = state.hands.map((hand, seat): ScenePile => {
    // Backs lie in the order dealt and drawn, which tells nothing about them.
    const cards = openHands ? faceUp(deck, sortedHand(hand)) : faceDown(deck, hand);
    return { name: seatName(seat), place: 'seat', cards: seat === viewer ? [] : cards };
  });
  const piles = FAMILY_PILES.map((name): ScenePile => {
    const pile = { name, place: cellOf(name), cards: faceUp(deck, state.piles[name]) };
    return { ...pile, spread: 'ends', ...(isCorner(name) ? { takes: KING } : { lifts: 'all' }) };
  });
  const hand = sortedHand(viewer === undefined ? [] : state.hands[viewer]).map(
    (card): ScenePile => ({
      name: cardText(card),
      place: 'hand',
      cards: faceUp(deck, [card]),
      lifts: 'top',
    }),
  );
  const stock: ScenePile = {
    name: STOCK,
    place: cellOf('c'),
    cards: faceDown(deck, state.stock),
    lifts: 'top',
  };
  return {
    piles: [...seats, ...piles, stock, ...hand],
    moves: viewer === state.seat ? family.legalMoves(state) : [],
  };
}
