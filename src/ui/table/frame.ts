import { CARD_HEIGHT, box, cardBox, type Box, type Size } from './geometry.ts';

/** What has to fit on the table besides the grid. */
export interface Needs {
  /** With seats there is a hand; without, a tray of two piles. */
  readonly seats: number;
  readonly handSize: number;
  readonly leftHanded: boolean;
}

/** The room that a pile has. It fans along `axis`, about its middle or back from its top card. */
export interface Area {
  readonly box: Box;
  readonly axis: 'x' | 'y';
  readonly anchor: 'middle' | 'top';
}

/** Where everything may go, before any card is placed. */
export interface Frame {
  readonly cardWidth: number;
  readonly cells: readonly Area[];
  /** The pile that fans, then the one that does not. */
  readonly tray: readonly Area[];
  readonly hand: Box;
  readonly seats: readonly Box[];
}

// In card widths.
const GAP = 0.11;
const WIDEST_GAP = 0.2;
const SIDE_GAP = 0.26;
const LEAST_FAN = 0.37;
const MOST_FAN = { x: 1, y: 0.7 };
const HAND_COLUMN = 2.7;
const HAND_ROW = 0.5;
const HAND_STEP = 0.3;

// In pixels.
const LEAST_MARGIN = 7;
const WIDEST_CARD = 170;
const WIDEST_SEAT = 190;
const NARROWEST_SEAT = 90;
const SEAT_GAP = 5;
const LEAST_TARGET = 26;

/** Of the table's shorter side. */
const MARGIN = 0.02;
/** A hand belongs below the grid, as does the tray on an upright screen, unless cards gain this much. */
const WORTH_THE_SIDE = 1.25;

/** How many rows a hand needs for every card to be readable and large enough to touch. */
export function handRows(cards: number, width: number, cardWidth: number): number {
  const step = Math.max(LEAST_TARGET, HAND_STEP * cardWidth);
  const perRow = Math.max(1, Math.floor((width - cardWidth) / step) + 1);
  return Math.max(1, Math.ceil(cards / perRow));
}

interface Plan {
  /** The tray or the hand lies beside the grid, not below it. */
  readonly wide: boolean;
  readonly axis: 'x' | 'y';
  readonly cardWidth: number;
  /** The tray's or the hand's share of the long side, in card widths. */
  readonly extra: number;
}

function plan(room: Size, needs: Needs, seatHeight: number, wide: boolean, axis: 'x' | 'y'): Plan {
  const gridWidth = 3 * (1 + (axis === 'x' ? LEAST_FAN : 0)) + 2 * GAP;
  const gridHeight = 3 * (CARD_HEIGHT + (axis === 'y' ? LEAST_FAN : 0)) + 2 * GAP;
  const fit = (width: number, height: number, taken: number): number =>
    Math.max(
      1,
      Math.floor(Math.min(WIDEST_CARD, room.width / width, (room.height - taken) / height)),
    );
  if (wide) {
    const extra = needs.seats ? HAND_COLUMN : 1;
    return { wide, axis, extra, cardWidth: fit(gridWidth + SIDE_GAP + extra, gridHeight, 0) };
  }
  for (let rows = 1; ; rows++) {
    const firstRow = gridHeight + SIDE_GAP + CARD_HEIGHT;
    const cardWidth = Math.min(
      fit(gridWidth, firstRow + (rows - 1) * HAND_ROW, seatHeight),
      fit(gridWidth, firstRow, seatHeight + (rows - 1) * LEAST_TARGET),
    );
    const extra = CARD_HEIGHT + (rows - 1) * Math.max(HAND_ROW, LEAST_TARGET / cardWidth);
    if (handRows(needs.handSize, room.width, cardWidth) <= rows) {
      return { wide, axis, extra, cardWidth };
    }
  }
}

/** Three tracks along one side. Spare length goes to the fans, then the gaps, then the margins. */
function tracks(length: number, card: number, unit: number, mostFan: number) {
  const fan = Math.min(mostFan * unit, (length - 3 * card - 2 * GAP * unit) / 3);
  const cell = card + fan;
  const gap = Math.min(WIDEST_GAP * unit, (length - 3 * cell) / 2);
  return { cell, step: cell + gap, length: 3 * cell + 2 * gap };
}

/** Seats in one row, or in two where one would cut their names short. */
function seatBoxes(row: Box, count: number, mayWrap: boolean): Box[] {
  const perRow = mayWrap && row.width / count < NARROWEST_SEAT ? 2 : count;
  const width = Math.min(WIDEST_SEAT, (row.width + SEAT_GAP) / perRow);
  const left = row.x + (row.width + SEAT_GAP - width * perRow) / 2;
  return Array.from({ length: count }, (_, seat) => {
    const [x, y] = [left + (seat % perRow) * width, row.y + Math.floor(seat / perRow) * row.height];
    return box(x, y, width - SEAT_GAP, row.height - LEAST_MARGIN);
  });
}

/** Tries each arrangement of the table, and takes the one with the largest cards. */
export function frameFor(size: Size, needs: Needs): Frame {
  const margin = Math.max(LEAST_MARGIN, MARGIN * Math.min(size.width, size.height));
  const room = { width: size.width - 2 * margin, height: size.height - 2 * margin };
  const merit = ({ wide, cardWidth }: Plan): number =>
    wide && (needs.seats || size.width < size.height) ? cardWidth / WORTH_THE_SIDE : cardWidth;
  const seatHeight = needs.seats ? (room.height > 560 ? 62 : 50) : 0;
  const { wide, axis, extra, cardWidth } = [false, true]
    .flatMap((beside) =>
      (['x', 'y'] as const).map((fan) => plan(room, needs, seatHeight, beside, fan)),
    )
    .reduce((best, next) => (merit(next) > merit(best) ? next : best));

  const cardHeight = cardWidth * CARD_HEIGHT;
  const sideGap = SIDE_GAP * cardWidth;
  const reserved = sideGap + extra * cardWidth;
  const mostFan = (along: 'x' | 'y'): number =>
    along !== axis ? 0 : needs.seats ? LEAST_FAN + GAP : MOST_FAN[along];
  const columns = tracks(room.width - (wide ? reserved : 0), cardWidth, cardWidth, mostFan('x'));
  const rowRoom = room.height - (wide ? 0 : reserved + seatHeight);
  const rows = tracks(rowRoom, cardHeight, cardWidth, mostFan('y'));

  const spare = room.width - columns.length - sideGap;
  const sideWidth = needs.seats ? Math.min(spare, 5 * cardWidth) : cardWidth;
  const start = (size.width - columns.length - (wide ? sideGap + sideWidth : 0)) / 2;
  const left = wide && needs.leftHanded ? start + sideWidth + sideGap : start;
  const sideX = needs.leftHanded ? start : start + columns.length + sideGap;
  const top = margin + (wide ? 0 : seatHeight) + (rowRoom - rows.length) / 2;
  const cardX = (column: number): number =>
    left + column * columns.step + (columns.cell - cardWidth) / 2;
  const cardY = (row: number): number => top + row * rows.step + (rows.cell - cardHeight) / 2;

  const cells = Array.from({ length: 9 }, (_, cell): Area => {
    const [x, y] = [left + (cell % 3) * columns.step, top + Math.floor(cell / 3) * rows.step];
    return { box: box(x, y, columns.cell, rows.cell), axis, anchor: 'middle' };
  });
  const tray = (fanAxis: 'x' | 'y', ...boxes: Box[]): Area[] =>
    boxes.map((area) => ({ box: area, axis: fanAxis, anchor: 'top' }));

  if (wide) {
    const fan = box(sideX, top, cardWidth, cardY(1) + cardHeight - top);
    const seats = seatBoxes(box(sideX, top, sideWidth, seatHeight), needs.seats, true);
    const handTop = (seats.at(-1)?.y ?? top) + seatHeight;
    return {
      cardWidth,
      cells,
      tray: tray('y', fan, cardBox(sideX, cardY(2), cardWidth)),
      hand: box(sideX, handTop, sideWidth, top + rows.length - handTop),
      seats,
    };
  }
  const below = top + rows.length + sideGap;
  const [fanX, fanColumn, stockColumn] = needs.leftHanded
    ? [cardX(0) + cardWidth + sideGap, 2, 0]
    : [left, 1, 2];
  const fan = box(fanX, below, cardX(fanColumn) + cardWidth - fanX, cardHeight);
  return {
    cardWidth,
    cells,
    tray: tray('x', fan, cardBox(cardX(stockColumn), below, cardWidth)),
    hand: box(margin, below, room.width, size.height - margin - below),
    seats: seatBoxes(box(margin, margin, room.width, seatHeight), needs.seats, false),
  };
}
