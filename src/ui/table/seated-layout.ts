import { ENDS_REACH, byItsEnds, facesOf } from './fans.ts';
import { cardBox } from './geometry.ts';
import { spreadHand, spreadSeat } from './hands.ts';
import { pilesAt, placeCards, type Arrange } from './layout.ts';
import { frameFor } from './seated-frame.ts';

/** A grid with two to six seats round it, and the viewer's hand. */
export const arrangeWithSeats: Arrange = (scene, size, options) => {
  const { leftHanded = false, line = 15, nearSeat } = options;
  const [hand, seats] = [pilesAt(scene, 'hand'), pilesAt(scene, 'seat')];
  const openHands = seats.some((seat) => facesOf(seat).length);
  const near = Math.max(
    0,
    seats.findIndex(({ name }) => name === nearSeat),
  );
  const nearOpen = facesOf(seats[near]).length > 0;
  const needs = {
    seats: seats.length,
    handSize: hand.length,
    openHands,
    nearOpen,
    leftHanded,
    line,
  };
  const frame = frameFor(size, needs);
  const { cardWidth, grid } = frame;
  const piles = [
    ...seats.map((pile, seat) =>
      spreadSeat(pile, frame.seats[(seat - near + seats.length) % seats.length], line),
    ),
    ...frame.cells.flatMap(({ x, y, width }, cell) => {
      const inset = Math.max((width - cardWidth) / 2, ENDS_REACH * cardWidth);
      return pilesAt(scene, cell).map((pile) => byItsEnds(pile, cardBox(x + inset, y, cardWidth)));
    }),
    ...spreadHand(hand, frame.hand, cardWidth),
  ];
  return { cardWidth, grid, hand: frame.hand, piles, cards: placeCards(piles) };
};
