import { CARD_HEIGHT, box, cardBox, type Box, type Size } from './geometry.ts';

/** What has to fit on the table besides the grid. */
export interface Needs {
  /** With seats there is a hand; without, a tray of two piles. */
  readonly seats: number;
  readonly handSize: number;
  /** Some seat's cards lie face up. */
  readonly openHands: boolean;
  readonly leftHanded: boolean;
  /** The height of a line of small text, in pixels. */
  readonly line: number;
}

/** Where everything may go, before any card is placed. */
export interface Frame {
  readonly cardWidth: number;
  readonly grid: Box;
  readonly cells: readonly Box[];
  /** The pile that fans, then the one that does not. */
  readonly tray: readonly Box[];
  readonly hand: Box;
  /** Clockwise, from the seat nearest to the screen. */
  readonly seats: readonly Box[];
}

// In card widths.
const GAP = { x: 0.12, y: 0.15 };
const WIDEST_GAP = { x: 0.2, y: 0.36 };
const SIDE_GAP = 0.24;
const LEAST_FAN = 0.39;
const MOST_FAN = 1.7;
const TRAY_COLUMN = 2;
const HAND_COLUMN = 2.7;
const HAND_ROW = 0.52;
const HAND_STEP = 0.3;
/** What a hand's curve adds to its height. */
export const HAND_CURVE = 0.12;

// In pixels.
const LEAST_MARGIN = 6;
const WIDEST_CARD = 148;
const WIDEST_SEAT = 200;
const SEAT_GAP = 4;
const LEAST_TARGET = 25;

/** Of the table's shorter side. */
const MARGIN = 0.018;

/**
 * Where the seats are: all `above` the grid; `facing`, with the nearest by its hand; on both
 * `flanks`; or in one column, with the hand `beside` the grid. A tray lies below, or `beside`.
 * Each is weighted by how much smaller its cards may be, and it still be preferred.
 */
const MERIT = { above: 1, facing: 1.07, flanks: 1.1, beside: 0.97 };
type Seating = keyof typeof MERIT;

interface Plan {
  readonly seating: Seating;
  readonly cardWidth: number;
  /** What the seats take, in pixels: over the grid, under it, and at each side that has any. */
  readonly taken: { readonly over: number; readonly under: number; readonly side: number };
  readonly seatHeight: number;
  readonly seatRows: number;
  /** Of the tray or the hand, where it lies below the grid. */
  readonly handHeight: number;
}

/** How many rows a hand needs for every card to be readable and large enough to touch. */
export function handRows(cards: number, width: number, cardWidth: number): number {
  const step = Math.max(LEAST_TARGET, HAND_STEP * cardWidth);
  const perRow = Math.max(1, Math.floor((width - cardWidth) / step) + 1);
  return Math.max(1, Math.ceil(cards / perRow));
}

const clamp = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(value, most));

function plan(room: Size, { seats, handSize, openHands, line }: Needs, seating: Seating): Plan {
  const narrowest = openHands ? 145 : 4.4 * line;
  const inRow = seating === 'above' ? seats : seating === 'facing' ? seats - 1 : 0;
  const seatRows = Math.ceil(inRow / Math.max(1, Math.floor(room.width / narrowest)));
  const portrait = clamp(openHands ? 48 : 32, (0.1 * room.height) / (seatRows || 0.8), 104);
  const seatHeight = portrait + line + 2 * SEAT_GAP;
  const column = clamp(Math.max(narrowest, 92), 0.17 * room.width, WIDEST_SEAT) + 2 * SEAT_GAP;
  const taken = {
    over: seatRows && seatRows * (seatHeight + SEAT_GAP) + SEAT_GAP,
    under: seating === 'facing' ? Math.max(line, 0.55 * portrait) + 3 * SEAT_GAP : 0,
    side: seats && !inRow ? column : 0,
  };
  const gridWidth = 3 * (1 + LEAST_FAN) + 2 * GAP.x;
  const gridHeight = 3 * CARD_HEIGHT + 2 * GAP.y;
  const fit = (...widths: number[]): number =>
    Math.max(1, Math.floor(Math.min(WIDEST_CARD, ...widths)));
  const common = { seating, taken, seatHeight, seatRows };
  if (seating === 'beside') {
    const across = gridWidth + SIDE_GAP + (seats ? HAND_COLUMN : TRAY_COLUMN);
    let cardWidth = fit((room.width - taken.side) / across, room.height / (gridHeight + GAP.y));
    const handHeight = (width: number): number =>
      width * CARD_HEIGHT + (handRows(handSize, HAND_COLUMN * width, width) - 1) * LEAST_TARGET;
    if (handHeight(cardWidth) > room.height) cardWidth = 1;
    return { ...common, cardWidth, handHeight: 0 };
  }
  const byWidth = (room.width - 2 * taken.side) / gridWidth;
  const height = room.height - taken.over - taken.under;
  const firstRow = CARD_HEIGHT + (seats ? HAND_CURVE : 0);
  const down = gridHeight + SIDE_GAP + firstRow;
  for (let more = 0; ; more++) {
    const cardWidth = fit(
      byWidth,
      height / (down + more * HAND_ROW),
      (height - more * LEAST_TARGET) / down,
    );
    const handHeight = firstRow * cardWidth + more * Math.max(HAND_ROW * cardWidth, LEAST_TARGET);
    if (handRows(handSize, room.width, cardWidth) <= more + 1)
      return { ...common, cardWidth, handHeight };
  }
}

/** Seats in rows, each row centred. */
function seatRowsIn(area: Box, count: number, rows: number, height: number): Box[] {
  const perRow = Math.ceil(count / rows);
  const width = Math.min(WIDEST_SEAT, 2.2 * height + 50, (area.width + SEAT_GAP) / perRow);
  return Array.from({ length: count }, (_, seat) => {
    const row = Math.floor(seat / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const step = (area.width + SEAT_GAP) / inRow;
    const x = area.x + (seat % perRow) * step + (step - width) / 2;
    return box(x, area.y + row * (height + SEAT_GAP), width - SEAT_GAP, height);
  });
}

/** Seats spaced evenly down a column. */
function seatColumn(area: Box, count: number, tallest: number): Box[] {
  const step = area.height / count;
  const height = Math.min(tallest, step - SEAT_GAP);
  return Array.from({ length: count }, (_, seat) =>
    box(area.x, area.y + seat * step + (step - height) / 2, area.width, height),
  );
}

/** Tries each arrangement of the table, and takes the one with the largest cards. */
export function frameFor(size: Size, needs: Needs): Frame {
  const margin = Math.max(LEAST_MARGIN, MARGIN * Math.min(size.width, size.height));
  const room = box(margin, margin, size.width - 2 * margin, size.height - 2 * margin);
  const seatings = needs.seats ? (Object.keys(MERIT) as Seating[]) : (['above', 'beside'] as const);
  const merit = ({ seating, cardWidth }: Plan): number =>
    cardWidth * (seating === 'beside' && size.width < size.height ? 0.8 : MERIT[seating]);
  const { seating, cardWidth, taken, seatHeight, seatRows, handHeight } = seatings
    .map((one) => plan(room, needs, one))
    .reduce((best, next) => (merit(next) > merit(best) ? next : best));

  // Spare room goes to the fans, then to the gaps, then to the margins.
  const beside = seating === 'beside';
  const [cardHeight, sideGap] = [cardWidth * CARD_HEIGHT, SIDE_GAP * cardWidth];
  const leastColumn = (needs.seats ? HAND_COLUMN : TRAY_COLUMN) * cardWidth;
  const across = room.width - (beside ? taken.side + sideGap + leastColumn : 2 * taken.side);
  const mostFan = needs.seats && beside ? LEAST_FAN : MOST_FAN;
  const cell = Math.min((1 + mostFan) * cardWidth, (across - 2 * GAP.x * cardWidth) / 3);
  const gapX = Math.min(WIDEST_GAP.x * cardWidth, (across - 3 * cell) / 2);
  const down = room.height - taken.over - taken.under - (beside ? 0 : sideGap + handHeight);
  const gapY = clamp(GAP.y * cardWidth, (down - 3 * cardHeight) / 4, WIDEST_GAP.y * cardWidth);
  const [width, height] = [3 * cell + 2 * gapX, 3 * cardHeight + 2 * gapY];
  const [spareX, spareY] = [across - width, down - height];

  const columnWidth = leastColumn + (needs.seats ? Math.min(spareX, 2.3 * cardWidth) : 0);
  const left = room.x + taken.side + (spareX - (beside ? columnWidth - leastColumn : 0)) / 2;
  // For a left hand, whatever lies beside the grid changes sides.
  const handed = (area: Box): Box =>
    needs.leftHanded ? { ...area, x: size.width - area.x - area.width } : area;
  const placed = box(left, room.y + taken.over + spareY * (beside ? 0.5 : 0.4), width, height);
  const grid = handed(placed);
  const cells = Array.from({ length: 9 }, (_, index) => {
    const [column, row] = [index % 3, Math.floor(index / 3)];
    const [x, y] = [grid.x + column * (cell + gapX), grid.y + row * (cardHeight + gapY)];
    return box(x, y, cell, cardHeight);
  });
  const flank = box(room.x, grid.y, taken.side - 2 * SEAT_GAP, height);

  if (beside) {
    const x = left + width + sideGap;
    const waste = box(x, cells[3].y, columnWidth, cardHeight);
    const stock = cardBox(x + (columnWidth - cardWidth) / 2, cells[6].y, cardWidth);
    const column = seatColumn(
      { ...flank, y: room.y, height: room.height },
      needs.seats,
      seatHeight,
    );
    return {
      cardWidth,
      grid,
      cells,
      tray: [waste, stock].map(handed),
      hand: handed(box(x, room.y, columnWidth, room.height)),
      seats: column.reverse().map(handed),
    };
  }

  const below = grid.y + height + sideGap + spareY * 0.35;
  const stockX = left + width - (cell + cardWidth) / 2;
  const waste = box(left, below, Math.min(stockX - sideGap - left, 2 * cell + gapX), cardHeight);
  const nearWidth = Math.min(room.width, 2.2 * taken.under + 6 * needs.line);
  const near = box((size.width - nearWidth) / 2, below, nearWidth, taken.under - SEAT_GAP);
  const onLeft = Math.ceil(needs.seats / 2);
  const seats = {
    above: () => seatRowsIn(room, needs.seats, seatRows, seatHeight),
    facing: () => [near, ...seatRowsIn(room, needs.seats - 1, seatRows, seatHeight)],
    flanks: () => [
      ...seatColumn(flank, onLeft, seatHeight).reverse(),
      ...seatColumn(
        { ...flank, x: size.width - margin - flank.width },
        needs.seats - onLeft,
        seatHeight,
      ),
    ],
  }[seating]();
  return {
    cardWidth,
    grid,
    cells,
    tray: [waste, cardBox(stockX, below, cardWidth)].map(handed),
    hand: box(room.x, below + taken.under, room.width, handHeight),
    seats,
  };
}
