import type { Card } from '../../core/cards.ts';
import type { Scene, ScenePile } from '../../core/scene.ts';
import { frameFor, handRows, type Area } from './frame.ts';
import { CARD_HEIGHT, box, cardBox, type Box, type Size } from './geometry.ts';

export interface PileLayout {
  readonly pile: ScenePile;
  /** Where the pile lies, whatever is on it. */
  readonly slot: Box;
  /** What shows of its top card. */
  readonly top: Box;
  /** Everything that shows of it. */
  readonly extent: Box;
  /** A box for each card, bottom first. */
  readonly cards: readonly Box[];
  /** Whether some of a fan's cards are too tightly packed to read. */
  readonly squeezed: boolean;
}

export interface Placement extends Box {
  readonly face?: Card;
  readonly pile: string;
  readonly z: number;
  /** Wholly covered, so not worth painting. */
  readonly buried: boolean;
}

export interface Layout {
  readonly cardWidth: number;
  readonly piles: readonly PileLayout[];
  /** By card id. */
  readonly cards: readonly Placement[];
}

// In card widths.
const INDEX_STRIP = { x: 0.28, y: 0.31 };
const SLIVER = 0.03;
const LEAST_SLIVERS = 0.05;
const MOST_SLIVERS = 0.12;
const HAND_SPACING = 0.07;
const STACK_STEP = 0.012;

/** The cards of a stack, or of a fan's squeezed part, that are drawn. */
const CARDS_DRAWN = 4;
const SEAT_PADDING = 5;
const SEAT_NAME = 19;
const SEAT_COUNT = 20;

/** How far along its fan each card lies, in card widths. */
function fanOffsets({ cards, spread }: ScenePile, room: number, strip: number): number[] {
  const gaps = Math.max(0, cards.length - 1);
  const readable =
    gaps * strip <= room ? gaps : Math.max(0, Math.floor((room - LEAST_SLIVERS) / strip));
  const fromBottom = spread === 'ends' ? Math.min(1, readable) : 0;
  const firstOnTop = gaps - readable + fromBottom;
  const slivers = Math.min(gaps - readable, CARDS_DRAWN - 1);
  const sliver = Math.min(SLIVER, Math.min(MOST_SLIVERS, room - readable * strip) / (slivers || 1));
  const offsets = [0];
  for (let gap = 0; gap < gaps; gap++) {
    const shows = gap < fromBottom || gap >= firstOnTop;
    offsets.push(offsets[gap] + (shows ? strip : gap >= firstOnTop - slivers ? sliver : 0));
  }
  return offsets;
}

function spreadPile(pile: ScenePile, { box: area, axis, anchor }: Area, width: number): PileLayout {
  const free = { x: area.width - width, y: area.height - width * CARD_HEIGHT };
  const share = anchor === 'middle' ? 0.5 : 1;
  const slot = cardBox(area.x + free.x * share, area.y + free.y * share, width);
  if (!pile.spread) {
    const covered = Math.max(0, pile.cards.length - CARDS_DRAWN);
    const cards = pile.cards.map((_, index) => ({
      ...slot,
      y: slot.y - Math.max(0, index - covered) * STACK_STEP * width,
    }));
    return { pile, slot, top: cards.at(-1) ?? slot, extent: slot, cards, squeezed: false };
  }
  const offsets = fanOffsets(pile, free[axis] / width, INDEX_STRIP[axis]);
  const length = offsets[offsets.length - 1];
  const along = (offset: number): Box => ({
    ...slot,
    [axis]: slot[axis] + (offset - length * share) * width,
  });
  const [first, top] = [along(0), along(length)];
  return {
    pile,
    slot,
    top,
    extent: box(first.x, first.y, top.x + top.width - first.x, top.y + top.height - first.y),
    cards: pile.cards.map((_, index) => along(offsets[index])),
    squeezed: length < (pile.cards.length - 1) * INDEX_STRIP[axis] - STACK_STEP,
  };
}

/** Each card of a hand is a pile of its own, whose box is the part that its neighbours leave bare. */
function spreadHand(hand: readonly ScenePile[], area: Box, width: number): PileLayout[] {
  const height = width * CARD_HEIGHT;
  const spacing = HAND_SPACING * width;
  const stepFor = (count: number, room: number, card: number): number =>
    count > 1 ? Math.min(card + spacing, (room - card) / (count - 1)) : card;
  const wholeRows = Math.floor((area.height + spacing) / (height + spacing));
  const wholePerRow = Math.floor((area.width + spacing) / (width + spacing)) || 1;
  const rows = Math.max(
    handRows(hand.length, area.width, width),
    Math.min(wholeRows, Math.ceil(hand.length / wholePerRow / 2)),
  );
  const perRow = Math.ceil(hand.length / rows);
  const [stepX, stepY] = [stepFor(perRow, area.width, width), stepFor(rows, area.height, height)];
  const left = area.x + (area.width - width - (perRow - 1) * stepX) / 2;
  const upper = area.y + (area.height - height - (rows - 1) * stepY) / 2;
  return hand.map((pile, index) => {
    const [row, column] = [Math.floor(index / perRow), index % perRow];
    const card = cardBox(left + column * stepX, upper + row * stepY, width);
    const endsRow = column === perRow - 1 || index === hand.length - 1;
    const top = {
      ...card,
      width: endsRow ? width : Math.min(width, stepX),
      height: row === rows - 1 ? height : Math.min(height, stepY),
    };
    return { pile, slot: top, top, extent: top, cards: [card], squeezed: false };
  });
}

function spreadSeat(pile: ScenePile, seat: Box): PileLayout {
  const width = (seat.height - SEAT_NAME - SEAT_PADDING) / CARD_HEIGHT;
  const room = seat.width - 2 * SEAT_PADDING - SEAT_COUNT - width;
  const step = Math.min(width / 2, room / (pile.cards.length - 1 || 1));
  const cards = pile.cards.map((_, index) =>
    cardBox(seat.x + SEAT_PADDING + index * step, seat.y + SEAT_NAME, width),
  );
  return { pile, slot: seat, top: seat, extent: seat, cards, squeezed: false };
}

/** Scene and size in, boxes out. */
export function layoutTable(scene: Scene, size: Size, leftHanded: boolean): Layout {
  const at = (place: ScenePile['place']): ScenePile[] =>
    scene.piles.filter((pile) => pile.place === place);
  const [hand, seats] = [at('hand'), at('seat')];
  const frame = frameFor(size, { seats: seats.length, handSize: hand.length, leftHanded });
  const { cardWidth } = frame;
  const piles = [
    ...seats.map((pile, seat) => spreadSeat(pile, frame.seats[seat])),
    ...frame.cells.flatMap((area, cell) =>
      at(cell).map((pile) => spreadPile(pile, area, cardWidth)),
    ),
    ...at('tray').map((pile, index) => spreadPile(pile, frame.tray[index], cardWidth)),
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
  return { cardWidth, piles, cards };
}
