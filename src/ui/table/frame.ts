// A table's margin and its largest card, and the grid of a game with seats.
import { CARD_HEIGHT, box, type Box, type Size } from './geometry.ts';

// In card widths.
const GAP = { x: 0.12, y: 0.15 };
const WIDEST_GAP = { x: 0.2, y: 0.36 };
export const SIDE_GAP = 0.24;
export const FAN = { least: 0.39, most: 0.8 };
/** The least room that the grid can do with. */
export const GRID = { width: 3 * (1 + FAN.least) + 2 * GAP.x, height: 3 * CARD_HEIGHT + 2 * GAP.y };

// In pixels.
const LEAST_MARGIN = 6;
const WIDEST_CARD = 148;

/** Of the table's shorter side. */
const MARGIN = 0.018;

export const clamp = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** A card's width in whole pixels, within each of these limits. */
export const fit = (...widths: number[]): number =>
  Math.max(1, Math.floor(Math.min(WIDEST_CARD, ...widths)));

export function roomIn({ width, height }: Size): Box {
  const margin = Math.max(LEAST_MARGIN, MARGIN * Math.min(width, height));
  return box(margin, margin, width - 2 * margin, height - 2 * margin);
}

/** For a left hand, whatever lies beside the grid changes sides. */
export const mirror =
  ({ width }: Size, leftHanded = false) =>
  (area: Box): Box =>
    leftHanded ? { ...area, x: width - area.x - area.width } : area;

/** The grid's size in some room. Spare room goes to the fans, then to the gaps, then is left. */
export function measureGrid(across: number, down: number, cardWidth: number, mostFan = FAN.most) {
  const cardHeight = cardWidth * CARD_HEIGHT;
  const cell = Math.min((1 + mostFan) * cardWidth, (across - 2 * GAP.x * cardWidth) / 3);
  const gapX = Math.min(WIDEST_GAP.x * cardWidth, (across - 3 * cell) / 2);
  const gapY = clamp(GAP.y * cardWidth, (down - 3 * cardHeight) / 4, WIDEST_GAP.y * cardWidth);
  const [width, height] = [3 * cell + 2 * gapX, 3 * cardHeight + 2 * gapY];
  const cellsAt = ({ x, y }: Box): Box[] =>
    Array.from({ length: 9 }, (_, index) => {
      const [column, row] = [index % 3, Math.floor(index / 3)];
      return box(x + column * (cell + gapX), y + row * (cardHeight + gapY), cell, cardHeight);
    });
  return { width, height, spareX: across - width, spareY: down - height, cellsAt };
}
