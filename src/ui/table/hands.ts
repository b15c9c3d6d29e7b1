// How the cards that people hold lie: the viewer's in a hand, and the others' at their seats.
import type { ScenePile } from '../../core/scene.ts';
import { INDEX_STRIP, facesOf, tabsIn, type PileLayout, type Plate } from './fans.ts';
import { HAND_CURVE, handRows } from './seated-frame.ts';
import { CARD_HEIGHT, box, cardBox, type Box } from './geometry.ts';

/** In card widths. */
const WIDEST_STEP = 0.72;
/** In degrees, of the outermost cards. */
const TILT = { hand: 5, seat: 13 };
// In pixels.
const PADDING = 4;
const TAB = { width: 23, height: 18 };
const LEAST_OPEN_CARD = 40;
const ROOM_FOR_PORTRAIT = 145;

/** From -1 at the left of a fan to 1 at its right. A few cards use only the middle of that. */
const lean = (index: number, count: number): number =>
  (index - (count - 1) / 2) / Math.max(2.5, (count - 1) / 2);

/** Each card of a hand is a pile of its own, whose box is the part that its neighbours leave bare. */
export function spreadHand(hand: readonly ScenePile[], area: Box, width: number): PileLayout[] {
  const height = width * CARD_HEIGHT;
  const roomyRows = Math.min(
    Math.floor(area.height / (height * 1.1)),
    Math.ceil((hand.length * width * 0.45) / (area.width - width / 2)),
  );
  const rows = Math.max(handRows(hand.length, area.width, width), roomyRows);
  const perRow = Math.ceil(hand.length / rows);
  // A tilted card reaches further out, so a tight row lies straight.
  const reach = 0.08 * width;
  const curved = handRows(perRow, area.width - 2 * reach, width) === 1;
  const curve = curved ? HAND_CURVE * width * 0.7 : 0;
  const free = area.width - width - (curved ? 2 * reach : 0);
  const stepX = Math.min(WIDEST_STEP * width, free / (perRow - 1 || 1));
  const stepY = Math.min(height * 1.1, (area.height - curve - height) / (rows - 1 || 1));
  const upper = area.y + (area.height - curve - height - (rows - 1) * stepY) / 2;
  return hand.map((pile, index) => {
    const [row, column] = [Math.floor(index / perRow), index % perRow];
    const inRow = Math.min(perRow, hand.length - row * perRow);
    const left = area.x + (area.width - width - (inRow - 1) * stepX) / 2;
    const side = curved ? lean(column, inRow) : 0;
    const straight = cardBox(left + column * stepX, upper + row * stepY, width);
    const top = {
      ...straight,
      width: column === inRow - 1 ? width : stepX,
      height: row === rows - 1 ? height : Math.min(height, stepY),
    };
    const card = { ...straight, y: straight.y + side * side * curve, turn: side * TILT.hand };
    return { pile, slot: top, top, extent: top, cards: [card] };
  });
}

/**
 * A low seat has its parts in a row, and a small one gives all of its width to open cards. Any other
 * has its name under its portrait and cards.
 */
function plateOf({ width, height }: Box, line: number, open: boolean, bare: boolean): Plate {
  const inner = height - 2 * PADDING;
  if (open && (width < ROOM_FOR_PORTRAIT || inner < line + LEAST_OPEN_CARD)) {
    const start = line + PADDING;
    return {
      portrait: box(PADDING, PADDING / 2 + 1, line - 1, line - 1),
      name: box(start, PADDING / 2, width - start - PADDING / 2, line),
      cards: box(PADDING / 2, start, width - PADDING, height - start - PADDING / 2),
    };
  }
  if (inner < line + 26 && width > 3 * height) {
    const held = bare ? PADDING : 1.5 * inner;
    const cards = box(width - PADDING - held, PADDING, held, inner);
    const start = inner + 2 * PADDING;
    const name = box(start, 0, cards.x - start, height);
    return { portrait: box(PADDING, PADDING, inner, inner), name, cards };
  }
  const tall = inner - line;
  const face = Math.min(tall, width * (open ? 0.22 : 0.46));
  const held = bare ? 0 : Math.min(width - face - 2.5 * PADDING, open ? Infinity : 1.3 * face);
  const x = (width - face - held - PADDING / 2) / 2;
  return {
    portrait: box(x, PADDING + (tall - face) / 2, face, face),
    name: box(PADDING, PADDING + tall, width - 2 * PADDING, line + PADDING / 2),
    cards: box(x + face + PADDING / 2, PADDING, held, tall),
  };
}

/** A fan of backs. Cards that lie face up are fanned flat or, failing that, written as tabs. */
export function spreadSeat(pile: ScenePile, seat: Box, line: number): PileLayout {
  const faces = facesOf(pile);
  const open = faces.length > 0;
  const plate = plateOf(seat, line, open, !pile.cards.length);
  const area = { ...plate.cards, x: seat.x + plate.cards.x, y: seat.y + plate.cards.y };
  const count = pile.cards.length;
  const width = Math.min((area.height / CARD_HEIGHT) * (open ? 1 : 0.82), area.width * 0.52);
  const step = Math.min(
    0.34 * width,
    ((area.width - width) * (open ? 1 : 0.72)) / (count - 1 || 1),
  );
  const layout = { pile, slot: seat, top: seat, extent: seat, plate };
  const y = area.y + (area.height - width * CARD_HEIGHT) / 2;
  if (open && (width < LEAST_OPEN_CARD || step < INDEX_STRIP * width)) {
    const columns = Math.max(
      Math.floor(area.width / (1.25 * TAB.width)),
      Math.ceil(count / Math.floor(area.height / (0.8 * TAB.height))),
    );
    // The cards themselves shrink to nothing among their tabs, and travel from there.
    const cards = pile.cards.map(() => cardBox(area.x + area.width / 2, y, 0.01));
    return { ...layout, cards, tabs: tabsIn(area, faces, columns, TAB.height) };
  }
  const left = area.x + (area.width - width - (count - 1) * step) / 2;
  const cards = pile.cards.map((_, index) => {
    const side = open ? 0 : lean(index, count);
    const card = cardBox(left + index * step, y + (side * side - 0.5) * 0.1 * width, width);
    return { ...card, turn: side * TILT.seat };
  });
  return { ...layout, cards };
}
