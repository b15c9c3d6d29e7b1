import { itemAt } from '../../core/arrays.ts';
import type { Card } from '../../core/cards.ts';
import type { Scene, ScenePile } from '../../core/scene.ts';
import { spreadPile, type CardBox, type PileLayout } from './fans.ts';
import { GRID, SIDE_GAP, fit, measureGrid, mirror, roomIn } from './frame.ts';
import { CARD_HEIGHT, box, cardBox, type Box, type Size } from './geometry.ts';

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

interface LayoutOptions {
  readonly leftHanded?: boolean;
  /** The height of a line of small text, in pixels. */
  readonly line?: number;
  /** The name of the seat nearest to the screen. */
  readonly nearSeat?: string;
  /** Cards that must stay in sight, however deep they lie. */
  readonly wanted?: readonly Card[];
}

/** Works out where each pile and card of a scene goes, on a table of this size. */
export type Arrange = (scene: Scene, size: Size, options: LayoutOptions) => Layout;

/** In card widths, of a tray that lies beside the grid. */
const TRAY_COLUMN = 2;
/** On an upright screen the tray belongs below the grid, unless cards gain this much. */
const WORTH_THE_SIDE = 1.25;

/** Once cards are this wide in pixels, up to this many card widths go to the fans instead. */
const LARGE_ENOUGH = 100;
const LONG_FANS = 1.8;

export const pilesAt = ({ piles }: Scene, place: ScenePile['place']): ScenePile[] =>
  piles.filter((pile) => pile.place === place);

export const spreadGrid = (scene: Scene, cells: readonly Box[], width: number): PileLayout[] =>
  cells.flatMap((area, cell) => pilesAt(scene, cell).map((pile) => spreadPile(pile, area, width)));

export function placeCards(piles: readonly PileLayout[]): Placement[] {
  const cards: Placement[] = [];
  let inHand = 0;
  for (const { pile, cards: boxes } of piles) {
    const lowest = pile.place === 'hand' ? ++inHand : 1;
    for (const [index, { id, face }] of pile.cards.entries()) {
      const [here, above] = [boxes[index], itemAt(boxes, index + 1)];
      const buried = here.x === above?.x && here.y === above.y;
      cards[id] = { ...here, face, pile: pile.name, z: lowest + index, buried };
    }
  }
  return cards;
}

/** A grid, and a tray of two piles below it or beside it: whichever gives the larger cards. */
export const arrangeWithTray: Arrange = (scene, size, { leftHanded, wanted }) => {
  const room = roomIn(size);
  const [row, column] = [SIDE_GAP + CARD_HEIGHT, SIDE_GAP + TRAY_COLUMN];
  const ifBelow = fit(room.width / GRID.width, room.height / (GRID.height + row));
  const ifBeside = fit(room.width / (GRID.width + column), room.height / (GRID.height + SIDE_GAP));
  const beside = ifBeside >= ifBelow * (size.width < size.height ? WORTH_THE_SIDE : 1);
  const withLongFans = fit(room.width / (GRID.width + column + LONG_FANS));
  const cardWidth = beside ? Math.min(ifBeside, Math.max(LARGE_ENOUGH, withLongFans)) : ifBelow;
  const { width, height, spareX, spareY, cellsAt } = measureGrid(
    room.width - (beside ? column * cardWidth : 0),
    room.height - (beside ? 0 : row * cardWidth),
    cardWidth,
  );
  const handed = mirror(size, leftHanded);
  const placed = box(room.x + spareX / 2, room.y + spareY * (beside ? 0.5 : 0.4), width, height);
  const [west, south, southEast] = [3, 7, 8].map((cell) => cellsAt(placed)[cell]);
  const x = placed.x + width + SIDE_GAP * cardWidth;
  const y = placed.y + height + SIDE_GAP * cardWidth + spareY * 0.35;
  const tray = beside
    ? [west, south].map((cell) => ({ ...cell, x, width: TRAY_COLUMN * cardWidth }))
    : [
        { ...west, y, width: south.x + south.width - west.x },
        cardBox(southEast.x + (southEast.width - cardWidth) / 2, y, cardWidth),
      ];
  const grid = handed(placed);
  const piles = [
    ...spreadGrid(scene, cellsAt(grid), cardWidth),
    ...pilesAt(scene, 'tray').map((pile, index) =>
      spreadPile(pile, handed(tray[index]), cardWidth, wanted),
    ),
  ];
  return { cardWidth, grid, piles, cards: placeCards(piles) };
};
