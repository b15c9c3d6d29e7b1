import { FAN, GRID, SIDE_GAP, clamp, fit, measureGrid, mirror, roomIn } from './frame.ts';
import { CARD_HEIGHT, box, type Box, type Size } from './geometry.ts';

/** What has to fit on the table besides the grid. */
export interface Needs {
  readonly seats: number;
  readonly handSize: number;
  /** Some seat's cards lie face up. */
  readonly openHands: boolean;
  /** So do the nearest seat's, which then cannot be the low one by the hand. */
  readonly nearOpen: boolean;
  readonly leftHanded: boolean;
  /** The height of a line of small text, in pixels. */
  readonly line: number;
}

/** Where everything may go, before any card is placed. */
export interface Frame {
  readonly cardWidth: number;
  readonly grid: Box;
  readonly cells: readonly Box[];
  readonly hand: Box;
  /** Clockwise, from the seat nearest to the screen. */
  readonly seats: readonly Box[];
}

// In card widths.
const HAND_COLUMN = 2.7;
const HAND_ROW = 0.52;
const HAND_STEP = 0.3;
/** What a hand's curve adds to its height. */
export const HAND_CURVE = 0.12;

// In pixels.
const WIDEST_SEAT = 240;
const SEAT_GAP = 4;
/** A seat whose open cards are tabs under its name: four in a row, and two rows. */
const OPEN_SEAT = { width: 96, tabs: 32 };
const LEAST_TARGET = 25;

/**
 * Where the seats are: `facing` the hand across the grid; on both `flanks`; or in one column, with
 * the hand `beside` the grid. The nearest is by its hand, unless it is only with all of them `above`
 * the grid that the piles have room.
 * Each is weighted by how much smaller its cards may be, and it still be preferred.
 */
const MERIT = { above: 0.85, facing: 1.07, flanks: 1.1, beside: 1 };
type Seating = keyof typeof MERIT;

interface Plan {
  readonly seating: Seating;
  readonly cardWidth: number;
  /** What the seats take, in pixels: over the grid, under it, and at each side that has any. */
  readonly taken: { readonly over: number; readonly under: number; readonly side: number };
  readonly seatHeight: number;
  readonly seatRows: number;
  /** Of the hand, where it lies below the grid. */
  readonly handHeight: number;
}

/** How many rows a hand needs for every card to be readable and large enough to touch. */
export function handRows(cards: number, width: number, cardWidth: number): number {
  const step = Math.max(LEAST_TARGET, HAND_STEP * cardWidth);
  const perRow = Math.max(1, Math.floor((width - cardWidth) / step) + 1);
  return Math.max(1, Math.ceil(cards / perRow));
}

function plan(
  room: Size,
  { seats, handSize, openHands, nearOpen, line }: Needs,
  seating: Seating,
): Plan {
  const narrowest = Math.max(openHands ? OPEN_SEAT.width : 0, 4.2 * line);
  const inRow = seating === 'above' ? seats : seating === 'facing' ? seats - 1 : 0;
  const seatRows = Math.ceil(inRow / Math.max(1, Math.floor(room.width / narrowest)));
  const portrait = clamp(
    openHands ? OPEN_SEAT.tabs : 30,
    (0.08 * room.height) / (seatRows || 0.65),
    104,
  );
  const seatHeight = portrait + line + 2 * SEAT_GAP;
  const column = clamp(Math.max(narrowest, 92), 0.19 * room.width, WIDEST_SEAT) + 2 * SEAT_GAP;
  const taken = {
    over: seatRows && seatRows * (seatHeight + SEAT_GAP) + SEAT_GAP,
    under:
      seating === 'facing' || seating === 'beside'
        ? Math.max(line, LEAST_TARGET - 2 * SEAT_GAP, 0.5 * portrait) + 3 * SEAT_GAP
        : 0,
    side: inRow ? 0 : column,
  };
  const common = { seating, taken, seatHeight, seatRows };
  if (seating === 'beside') {
    const across = GRID.width + SIDE_GAP + HAND_COLUMN;
    let cardWidth = fit((room.width - taken.side) / across, room.height / (GRID.height + SIDE_GAP));
    const handHeight = (width: number): number =>
      width * CARD_HEIGHT + (handRows(handSize, HAND_COLUMN * width, width) - 1) * LEAST_TARGET;
    if (handHeight(cardWidth) > room.height) cardWidth = 1;
    // The nearest seat joins the others in their column if the hand needs its room.
    const fits = !nearOpen && handHeight(cardWidth) <= room.height - taken.under;
    return {
      ...common,
      taken: { ...taken, under: fits ? taken.under : 0 },
      cardWidth,
      handHeight: 0,
    };
  }
  const byWidth = (room.width - 2 * taken.side) / GRID.width;
  const height = room.height - taken.over - taken.under;
  const firstRow = CARD_HEIGHT + HAND_CURVE;
  const down = GRID.height + SIDE_GAP + firstRow;
  for (let more = 0; ; more++) {
    const cardWidth = fit(
      byWidth,
      height / (down + more * HAND_ROW),
      (height - more * LEAST_TARGET) / down,
    );
    const handHeight = firstRow * cardWidth + more * Math.max(HAND_ROW * cardWidth, LEAST_TARGET);
    if (handRows(handSize, room.width - 2 * taken.side, cardWidth) <= more + 1)
      return { ...common, cardWidth, handHeight };
  }
}

/** Seats in rows, each row centred. */
function seatRowsIn(area: Box, count: number, rows: number, height: number): Box[] {
  const perRow = Math.ceil(count / rows);
  const width = Math.min(WIDEST_SEAT, (area.width + SEAT_GAP) / perRow);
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

/** The nearest seat, in the middle of an area's upper edge. */
function lowSeat(area: Box, height: number, line: number): Box {
  const width = Math.min(area.width, 2 * height + 12 * line);
  return box(area.x + (area.width - width) / 2, area.y, width, height - SEAT_GAP);
}

/** Tries each arrangement of the table, and takes the one with the largest cards. */
export function frameFor(size: Size, needs: Needs): Frame {
  const room = roomIn(size);
  const merit = ({ seating, cardWidth }: Plan): number =>
    cardWidth * (seating === 'beside' && size.width < size.height ? 0.8 : MERIT[seating]);
  const { seating, cardWidth, taken, seatHeight, seatRows, handHeight } = (
    Object.keys(MERIT) as Seating[]
  )
    // The low seat by the hand has no room for cards that must be read.
    .filter((one) => !needs.nearOpen || one !== 'facing')
    .map((one) => plan(room, needs, one))
    .reduce((best, next) => (merit(next) > merit(best) ? next : best));

  const beside = seating === 'beside';
  const [sideGap, leastColumn] = [SIDE_GAP * cardWidth, HAND_COLUMN * cardWidth];
  const { width, height, spareX, spareY, cellsAt } = measureGrid(
    room.width - (beside ? taken.side + sideGap + leastColumn : 2 * taken.side),
    room.height - taken.over - (beside ? 0 : taken.under + sideGap + handHeight),
    cardWidth,
    beside ? FAN.least : FAN.most,
  );
  const widening = beside ? Math.min(spareX, 2.3 * cardWidth) : 0;
  const left = room.x + taken.side + (spareX - widening) / 2;
  const handed = mirror(size, needs.leftHanded);
  const grid = handed(
    box(left, room.y + taken.over + spareY * (beside ? 0.5 : 0.4), width, height),
  );
  const cells = cellsAt(grid);
  const flank = box(room.x, grid.y, taken.side - 2 * SEAT_GAP, height);

  if (beside) {
    const x = left + width + sideGap;
    const column = seatColumn(
      { ...flank, y: room.y, height: room.height },
      needs.seats - (taken.under ? 1 : 0),
      seatHeight,
    );
    const hand = box(x, room.y, leastColumn + widening, room.height - taken.under);
    const near = lowSeat({ ...hand, y: hand.y + hand.height + SEAT_GAP }, taken.under, needs.line);
    return {
      cardWidth,
      grid,
      cells,
      hand: handed(hand),
      seats: [...(taken.under ? [near] : []), ...column.reverse()].map(handed),
    };
  }

  const below = grid.y + height + sideGap + spareY * 0.35;
  const near = lowSeat({ ...room, y: below }, taken.under, needs.line);
  const onLeft = Math.floor(needs.seats / 2);
  const seats = {
    above: () => seatRowsIn(room, needs.seats, seatRows, seatHeight),
    facing: () => [near, ...seatRowsIn(room, needs.seats - 1, seatRows, seatHeight)],
    flanks: () => [
      ...seatColumn({ ...flank, y: below, height: handHeight }, 1, seatHeight),
      ...seatColumn(flank, onLeft, seatHeight).reverse(),
      ...seatColumn(
        { ...flank, x: size.width - room.x - flank.width },
        needs.seats - 1 - onLeft,
        seatHeight,
      ),
    ],
  }[seating]();
  return {
    cardWidth,
    grid,
    cells,
    hand: box(room.x + taken.side, below + taken.under, room.width - 2 * taken.side, handHeight),
    seats,
  };
}
