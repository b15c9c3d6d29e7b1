import type { Card } from '../../core/cards.ts';
import type { Scene, ScenePile } from '../../core/scene.ts';
import { facesOf, spreadPile, type CardBox, type PileLayout } from './fans.ts';
import { frameFor } from './frame.ts';
import type { Box, Size } from './geometry.ts';
import { spreadHand, spreadSeat } from './hands.ts';

export interface Placement extends CardBox {
  readonly face?: Card;
  readonly pile: string;
  readonly z: number;
  /** Wholly covered, so not worth painting. */
  readonly buried: boolean;
}

export interface Layout {
  readonly cardWidth: number;
  readonly grid: Box;
  /** The room for the viewer's hand, in a game with seats. */
  readonly hand?: Box;
  readonly piles: readonly PileLayout[];
  /** By card id. */
  readonly cards: readonly Placement[];
}

export interface LayoutOptions {
  readonly leftHanded?: boolean;
  /** The height of a line of small text, in pixels. */
  readonly line?: number;
  /** The name of the seat nearest to the screen. */
  readonly nearSeat?: string;
  /** Cards that must stay in sight, however deep they lie. */
  readonly wanted?: readonly Card[];
}

/** Scene and size in, boxes out. */
export function layoutTable(scene: Scene, size: Size, options: LayoutOptions = {}): Layout {
  const { leftHanded = false, line = 15, nearSeat, wanted = [] } = options;
  const at = (place: ScenePile['place']): ScenePile[] =>
    scene.piles.filter((pile) => pile.place === place);
  const [hand, seats] = [at('hand'), at('seat')];
  const openHands = seats.some((seat) => facesOf(seat).length);
  const needs = { seats: seats.length, handSize: hand.length, openHands, leftHanded, line };
  const frame = frameFor(size, needs);
  const { cardWidth, grid } = frame;
  const near = Math.max(
    0,
    seats.findIndex(({ name }) => name === nearSeat),
  );
  const seatBox = (seat: number): Box => frame.seats[(seat - near + seats.length) % seats.length];
  const piles = [
    ...seats.map((pile, seat) => spreadSeat(pile, seatBox(seat), line)),
    ...frame.cells.flatMap((area, cell) =>
      at(cell).map((pile) => spreadPile(pile, area, cardWidth, wanted)),
    ),
    ...at('tray').map((pile, index) => spreadPile(pile, frame.tray[index], cardWidth, wanted)),
    ...spreadHand(hand, frame.hand, cardWidth),
  ];

  const cards: Placement[] = [];
  for (const { pile, cards: boxes } of piles) {
    for (const [index, { id, face }] of pile.cards.entries()) {
      const [here, above] = [boxes[index], boxes.at(index + 1)];
      const z = 1 + index + Math.max(0, hand.indexOf(pile));
      const buried = here.x === above?.x && here.y === above.y;
      cards[id] = { ...here, face, pile: pile.name, z, buried };
    }
  }
  return { cardWidth, grid, hand: seats.length ? frame.hand : undefined, piles, cards };
}
