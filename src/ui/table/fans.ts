// How the cards of one pile lie within the room that it has.
import { itemAt, lastOf } from '../../core/arrays.ts';
import type { Card } from '../../core/cards.ts';
import type { ScenePile } from '../../core/scene.ts';
import { CARD_HEIGHT, box, cardBox, type Box } from './geometry.ts';

export interface CardBox extends Box {
  /** In degrees, clockwise. */
  readonly turn?: number;
  /** In card widths, how much of its left side shows, if that is too little for its usual index. */
  readonly edge?: number;
}

/** A covered card's rank and suit, written where they can be read. */
export interface Tab extends Box {
  readonly face: Card;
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
  readonly tabs?: readonly Tab[];
  /** For a seat: where its portrait, name and cards are, from its own corner. */
  readonly plate?: Plate;
}

export type Plate = Readonly<Record<'portrait' | 'name' | 'cards', Box>>;

// In card widths.
export const INDEX_STRIP = 0.27;
const SLIVER = 0.035;
const STACK_STEP = 0.014;
const TAB = { width: 0.38, narrow: 0.31, height: 0.27, least: 0.22, gap: 0.02 };

/** In pixels: the slimmest edge on which a rank and suit can be read. */
const LEAST_EDGE = 16;
/** The cards of a stack that are drawn. */
const CARDS_DRAWN = 3;
const WASTE_SHOWN = 3;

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

/** Cards from left to right, each `steps` card widths on from the last, after `lead` widths. */
function fan(pile: ScenePile, slot: Box, steps: readonly number[], lead = 0): PileLayout {
  const length = steps.reduce((sum, step) => sum + step, lead) * slot.width;
  const start = slot.x - length / 2;
  let x = start + lead * slot.width;
  const cards = pile.cards.map((_, index): CardBox => {
    const step = itemAt(steps, index) ?? 0;
    const card = { ...slot, x, ...(step > SLIVER && step < INDEX_STRIP && { edge: step }) };
    x += step * slot.width;
    return card;
  });
  const extent = box(start, slot.y, length + slot.width, slot.height);
  return { pile, slot, top: lastOf(cards) ?? slot, extent, cards };
}

/** A run too long to fan shows its covered cards as tabs. The top card shrinks if they need the room. */
function tabbed(pile: ScenePile, slot: Box, room: number): PileLayout {
  const covered = facesOf(pile).slice(0, -1);
  const columns = Math.ceil(covered.length / Math.floor(CARD_HEIGHT / TAB.least));
  const unit = slot.width;
  const each = Math.max(TAB.narrow, Math.min(TAB.width, (room - TAB.gap) / columns));
  const strip = columns * each * unit;
  const width = Math.min(unit, (1 + room - TAB.gap) * unit - strip);
  const whole = strip + TAB.gap * unit + width;
  const extent = box(slot.x + (unit - whole) / 2, slot.y, whole, slot.height);
  const top = cardBox(extent.x + whole - width, slot.y, width);
  const tabs = tabsIn({ ...extent, width: strip }, covered, columns, TAB.height * unit);
  return { pile, slot, top, extent, cards: stackAt(top, pile.cards.length), tabs };
}

/** The last few cards, and a tab for each `wanted` card that lies hidden under them. */
function topmost(pile: ScenePile, slot: Box, wanted: readonly Card[]): PileLayout {
  const hidden = pile.cards.length - WASTE_SHOWN;
  const steps = pile.cards
    .slice(1)
    .map((_, index) => (index >= hidden ? INDEX_STRIP : index === hidden - 1 ? SLIVER : 0));
  const sought = facesOf(pile).filter((face, index) => index < hidden && wanted.includes(face));
  const layout = fan(pile, slot, steps, sought.length ? TAB.width + TAB.gap : 0);
  const strip = { ...layout.extent, width: TAB.width * slot.width };
  return { ...layout, tabs: tabsIn(strip, sought, 1, TAB.height * slot.width) };
}

export function spreadPile(
  pile: ScenePile,
  area: Box,
  width: number,
  wanted: readonly Card[] = [],
): PileLayout {
  const slot = cardBox(area.x + (area.width - width) / 2, area.y, width);
  const { spread, cards } = pile;
  if (!spread) return { pile, slot, top: slot, extent: slot, cards: stackAt(slot, cards.length) };
  if (spread === 'top') return topmost(pile, slot, wanted);

  const room = area.width / width - 1;
  const covered = cards.slice(1);
  const step = Math.min(INDEX_STRIP, room / (covered.length || 1));
  const readable = step === INDEX_STRIP || step * width >= LEAST_EDGE;
  if (!readable && spread === 'all') return tabbed(pile, slot, room);
  const endsOnly = (index: number): number =>
    index === 0 ? INDEX_STRIP : index >= covered.length - 2 ? SLIVER : 0;
  return fan(
    pile,
    slot,
    covered.map((_, index) => (readable ? step : endsOnly(index))),
  );
}
