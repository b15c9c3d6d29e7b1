// How the waste's covered cards lie: as tabs in rows, which lead away from its top card.
import type { Card } from '../../core/cards.ts';
import { LEAST_TAB, type Tab } from './fans.ts';
import { box, type Box } from './geometry.ts';
import { tabScale } from './tabs.ts';

/** The rows have room for a multiple of this many, so that tabs seldom change their size. */
const ROOM_STEP = 12;
/** A tab's greatest height, in its widths. */
const TALLEST = 1.4;

interface Rows {
  readonly columns: number;
  readonly width: number;
  readonly height: number;
}

/** The most readable way for an area to hold this many tabs, if any is readable. */
function rowsFor(area: Box, count: number, widest: number): Rows | undefined {
  let best: Rows | undefined;
  const fewest = Math.ceil(area.width / Math.max(widest, 1.5 * LEAST_TAB.width));
  for (let columns = fewest; columns * LEAST_TAB.width <= area.width; columns++) {
    const width = area.width / columns;
    const height = Math.min(TALLEST * width, area.height / Math.ceil(count / columns));
    const rows = { columns, width, height };
    if (height >= LEAST_TAB.height && (!best || tabScale(rows) > tabScale(best))) best = rows;
  }
  return best;
}

/**
 * `faces` are bottom first. The last lies in the upper corner on the side that is `nearest` to the
 * top card. Where they cannot all be read, one blank tab stands for the deepest.
 */
export function wasteTabs(
  area: Box,
  faces: readonly Card[],
  widest: number,
  nearest: 'left' | 'right',
): Tab[] {
  const roomy = ROOM_STEP * Math.max(2, Math.ceil(faces.length / ROOM_STEP));
  const most = (side: 'width' | 'height'): number =>
    Math.max(1, Math.floor(area[side] / LEAST_TAB[side]));
  const fitting = rowsFor(area, roomy, widest);
  const { columns, width, height } = fitting ?? {
    columns: most('width'),
    width: area.width / most('width'),
    height: area.height / most('height'),
  };
  const hidden = fitting ? 0 : faces.length - most('width') * most('height');
  const shown = hidden > 0 ? [undefined, ...faces.slice(hidden + 1)] : faces;
  return shown.map((face, index) => {
    const depth = shown.length - 1 - index;
    const column = nearest === 'left' ? depth % columns : columns - 1 - (depth % columns);
    // Each row overlaps like a fan, which shows the way that it is to be read.
    const tucked = depth % columns ? nearest : undefined;
    const y = area.y + Math.floor(depth / columns) * height;
    return { ...box(area.x + column * width, y, width, height), face, tucked };
  });
}
