// How the cards of one pile lie within the room that it has.
import type { Card } from '../../core/cards.ts';
import type { ScenePile } from '../../core/scene.ts';
import { box, type Box } from './geometry.ts';

export interface CardBox extends Box {
  /** In degrees, clockwise. */
  readonly turn?: number;
}

/** A covered card's rank and suit, written where they can be read. */
export interface Tab extends Box {
  /** Absent on the tab that stands for the cards folded away. */
  readonly face?: Card;
  /** The side on which it runs under the next tab. */
  readonly tucked?: 'left' | 'right';
}

export interface PileLayout {
  readonly pile: ScenePile;
  /** Where the pile lies, whatever is on it. */
  readonly slot: Box;
  /** What shows of its top card. */
  readonly top: Box;
  /** Everything that shows of it. */
  readonly extent: Box;
  /** A box for each card, bottom first. */
  readonly cards: readonly CardBox[];
  /** Bottom first. */
  readonly tabs?: readonly Tab[];
  /** For the waste: the whole tray, and its tabs when they are opened out over that. */
  readonly opened?: { readonly area: Box; readonly tabs: () => Tab[] };
  /** For the stock, on a table with room: where to list the cards that it holds. */
  readonly list?: Box;
  /** For a seat: where its portrait, name and cards are, from its own corner. */
  readonly plate?: Plate;
}

export type Plate = Readonly<Record<'portrait' | 'name' | 'cards', Box>>;

// In card widths.
export const INDEX_STRIP = 0.27;
const SLIVER = 0.035;
const STACK_STEP = 0.02;
const TAB = { width: 0.42, height: 0.28, least: 0.17 };

/** In pixels: the smallest tab on which a rank and suit can be read. */
export const LEAST_TAB = { width: 20, height: 14 };
/** The cards of a stack that are drawn. */
const CARDS_DRAWN = 2;

/** Tabs in columns, read downwards. */
export function tabsIn(area: Box, faces: readonly Card[], columns: number, tallest: number): Tab[] {
  const rows = Math.ceil(faces.length / columns);
  const [width, height] = [area.width / columns, Math.min(tallest, area.height / rows)];
  return faces.map((face, index) => ({
    ...box(
      area.x + Math.floor(index / rows) * width,
      area.y + (index % rows) * height,
      width,
      height,
    ),
    face,
  }));
}

export const facesOf = ({ cards }: ScenePile): Card[] => cards.flatMap(({ face }) => face ?? []);

const stackAt = (top: Box, count: number): Box[] =>
  Array.from({ length: count }, (_, index) => ({
    ...top,
    y: top.y + Math.min(CARDS_DRAWN - 1, count - 1 - index) * STACK_STEP * top.width,
  }));

/** A squared-up pile, of which only the top card shows. */
export const stacked = (pile: ScenePile, slot: Box): PileLayout => ({
  pile,
  slot,
  top: slot,
  extent: slot,
  cards: stackAt(slot, pile.cards.length),
});

/** A run's covered cards are tabs in the `room` to the left of its top card, which never moves. */
export function tabbed(pile: ScenePile, slot: Box, room: number): PileLayout {
  if (!pile.spread) return stacked(pile, slot);
  const covered = facesOf(pile).slice(0, -1);
  const lowest = Math.max(LEAST_TAB.height, TAB.least * slot.width);
  const columns = covered.length > Math.max(5, slot.height / lowest) ? 2 : 1;
  const widest = Math.max(TAB.width * slot.width, 1.5 * LEAST_TAB.width);
  const width = covered.length && Math.min(room, columns * widest);
  const extent = box(slot.x - width, slot.y, width + slot.width, slot.height);
  const tallest = Math.max(TAB.height * slot.width, LEAST_TAB.height);
  const tabs = tabsIn({ ...extent, width }, covered, columns, tallest);
  return { ...stacked(pile, slot), extent, tabs };
}

/** In card widths, the most that a pile which shows its ends reaches to the left of its top card. */
export const ENDS_REACH = INDEX_STRIP + 2 * SLIVER;

/** The bottom card's index shows to the left of the top card, and between them the edges of two more. */
export function byItsEnds(pile: ScenePile, slot: Box): PileLayout {
  const last = pile.cards.length - 1;
  if (!pile.spread || last < 1) return stacked(pile, slot);
  const cards = pile.cards.map((_, index) => {
    const edges = Math.min(2, last - Math.max(1, index));
    return { ...slot, x: slot.x - (edges * SLIVER + (index ? 0 : INDEX_STRIP)) * slot.width };
  });
  const extent = box(cards[0].x, slot.y, slot.x + slot.width - cards[0].x, slot.height);
  return { pile, slot, top: slot, extent, cards };
}
