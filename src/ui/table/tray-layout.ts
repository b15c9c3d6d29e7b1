// The solitaire's table: a grid of runs, and a tray with the waste and the stock.
import type { Card } from '../../core/cards.ts';
import { STOCK } from '../../core/rules.ts';
import type { ScenePile } from '../../core/scene.ts';
import { LEAST_TAB, facesOf, stacked, tabbed, type PileLayout } from './fans.ts';
import { clamp, fit, mirror, roomIn } from './frame.ts';
import { CARD_HEIGHT, box, cardBox, type Box, type Size } from './geometry.ts';
import { pilesAt, placeCards, type Arrange } from './layout.ts';
import { wasteTabs } from './waste.ts';

// In card widths.
/** Left of each card of the grid, for two columns of tabs. */
const STRIP = { least: 0.5, small: 0.66, most: 0.76 };
const GAP = { x: 0.08, y: 0.12, widest: 0.24, tray: 0.2 };
const TRAY = { least: 2.3, most: 3.4, tallest: 2 * CARD_HEIGHT + GAP.tray };
const WIDEST_TAB = 0.44;
const GRID_HEIGHT = 3 * CARD_HEIGHT + 2 * GAP.y;

/** In pixels: the least room in which the stock's cards can be listed, and the waste's beside it. */
const LIST = { width: 150, height: 84, waste: 130 };
const RING = 3;
/** On an upright screen the tray belongs below the grid, unless cards gain this much. */
const WORTH_THE_SIDE = 1.25;

interface Tray {
  readonly area: Box;
  readonly waste: Box;
  readonly stock: Box;
  /** For the waste's covered cards. */
  readonly rows: Box;
  readonly list?: Box;
}

/** The widest card for a grid that shares this width with `more` card widths of something else. */
function widestCard(width: number, more: number): number {
  const rest = 3 + 2 * GAP.x + more;
  const withReadableTabs = (width - 6 * LEAST_TAB.width) / rest;
  return clamp(
    width / (rest + 3 * STRIP.small),
    withReadableTabs,
    width / (rest + 3 * STRIP.least),
  );
}

/** The grid's size in some room. Spare room goes to the tabs, then to the gaps, then is left. */
function measureGrid({ width, height }: Size, card: number) {
  const strip = Math.min(STRIP.most * card, (width - (3 + 2 * GAP.x) * card) / 3);
  const gapX = Math.min(GAP.widest * card, (width - 3 * (card + strip)) / 2);
  const gapY = clamp(GAP.y * card, (height - 3 * CARD_HEIGHT * card) / 2, GAP.widest * card);
  const slotAt = ({ x, y }: Box, cell: number): Box =>
    cardBox(
      x + strip + (cell % 3) * (card + strip + gapX),
      y + Math.floor(cell / 3) * (CARD_HEIGHT * card + gapY),
      card,
    );
  return {
    width: 3 * (card + strip) + 2 * gapX,
    height: 3 * CARD_HEIGHT * card + 2 * gapY,
    strip,
    slotAt,
  };
}

/** Gives the foot of the waste's rows to the list, if that leaves them enough. */
function withListUnderRows(tray: Tray, card: number): Tray {
  const { rows } = tray;
  const height = clamp(LIST.height, rows.height / 2.6, 1.2 * card);
  const left = rows.height - height - GAP.y * card;
  if (rows.width < LIST.width || left < LIST.waste) return tray;
  const list = { ...rows, y: rows.y + rows.height - height, height };
  return { ...tray, rows: { ...rows, height: left }, list };
}

/** The waste's rows are left of the two piles, and the list is under the piles if it fits there. */
function trayBelow(area: Box, card: number): Tray {
  const gap = GAP.y * card;
  const stock = cardBox(area.x + area.width - card, area.y, card);
  const waste = { ...stock, x: stock.x - gap - card };
  const tray = { area, stock, waste, rows: { ...area, width: waste.x - gap / 2 - area.x } };
  const under = stock.height + GAP.tray * card;
  const list = box(waste.x, area.y + under, 2 * card + gap, area.height - under);
  const fits = list.width >= LIST.width && list.height >= LIST.height;
  return fits ? { ...tray, list } : withListUnderRows(tray, card);
}

/** The waste's rows are under the two piles. */
function trayBeside(area: Box, card: number): Tray {
  const waste = cardBox(area.x, area.y, card);
  const stock = { ...waste, x: area.x + (1 + GAP.tray) * card };
  const under = waste.height + GAP.y * card;
  const rows = { ...area, y: area.y + under, height: area.height - under };
  return withListUnderRows({ area, stock, waste, rows }, card);
}

function frameBelow(room: Box, card: number) {
  const spare = room.height - (GRID_HEIGHT + GAP.tray + CARD_HEIGHT) * card;
  // Most of any spare height goes to the tray.
  const grid = measureGrid({ ...room, height: GRID_HEIGHT * card + spare / 10 }, card);
  const above = grid.height + GAP.tray * card + Math.min(spare / 20, GAP.y * card);
  const height = Math.min(TRAY.tallest * card, room.height - above);
  const x = room.x + (room.width - grid.width) / 2;
  const y = room.y + (room.height - above - height) / 2;
  const tray = trayBelow(box(x, y + above, grid.width, height), card);
  return { ...grid, x, y, tray };
}

function frameBeside(room: Box, card: number) {
  const spare = Math.max(0, room.width - (3 + 3 * STRIP.small + TRAY.least + 0.5) * card);
  const width = Math.min(TRAY.most * card, TRAY.least * card + spare * 0.7);
  const gap = GAP.tray * card + Math.min(spare * 0.2, 0.4 * card);
  const grid = measureGrid({ ...room, width: room.width - width - gap }, card);
  const x = room.x + (room.width - grid.width - gap - width) / 2;
  const y = room.y + (room.height - grid.height) / 2;
  const tray = trayBeside(box(x + grid.width + gap, y, width, grid.height), card);
  return { ...grid, x, y, tray };
}

/** The tray lies below the grid or beside it: whichever gives the larger cards. */
export const arrangeWithTray: Arrange = (scene, size, { leftHanded = false }) => {
  const whole = roomIn(size);
  // A corner's edge and a card's mark reach beyond the cards.
  const room = { ...whole, width: whole.width - RING };
  const ifBelow = fit(
    widestCard(room.width, 0),
    room.height / (GRID_HEIGHT + GAP.tray + CARD_HEIGHT),
  );
  const ifBeside = fit(widestCard(room.width, GAP.tray + TRAY.least), room.height / GRID_HEIGHT);
  const beside = ifBeside >= ifBelow * (size.width < size.height ? WORTH_THE_SIDE : 1);
  const cardWidth = beside ? ifBeside : ifBelow;
  const { x, y, width, height, strip, slotAt, tray } = (beside ? frameBeside : frameBelow)(
    room,
    cardWidth,
  );
  const handed = mirror(size, leftHanded);
  const grid = handed(box(x, y, width, height));

  function inTray(pile: ScenePile): PileLayout {
    if (pile.name === STOCK)
      return { ...stacked(pile, handed(tray.stock)), list: tray.list && handed(tray.list) };
    const nearest = beside === leftHanded ? 'right' : 'left';
    const tabsOf = (area: Box, faces: Card[]) =>
      wasteTabs(area, faces, WIDEST_TAB * cardWidth, nearest);
    const area = handed(tray.area);
    return {
      ...stacked(pile, handed(tray.waste)),
      tabs: tabsOf(handed(tray.rows), facesOf(pile).slice(0, -1)),
      opened: { area, tabs: () => tabsOf(area, facesOf(pile)) },
    };
  }

  const piles = [
    ...Array.from({ length: 9 }, (_, cell) =>
      pilesAt(scene, cell).map((pile) => tabbed(pile, slotAt(grid, cell), strip)),
    ).flat(),
    ...pilesAt(scene, 'tray').map(inTray),
  ];
  const well = handed(tray.rows);
  return { cardWidth, well, piles, cards: placeCards(piles) };
};
