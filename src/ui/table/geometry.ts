export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

/** A card's height, in card widths. */
export const CARD_HEIGHT = 1.4;

export const box = (x: number, y: number, width: number, height: number): Box => ({
  x,
  y,
  width,
  height,
});

export const cardBox = (x: number, y: number, width: number): Box =>
  box(x, y, width, width * CARD_HEIGHT);

export const centreOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export const contains = (area: Box, { x, y }: Point): boolean =>
  x >= area.x && x <= area.x + area.width && y >= area.y && y <= area.y + area.height;

/** The area that two boxes share. */
export function overlap(one: Box, other: Box): number {
  const along = (start: 'x' | 'y', size: keyof Size): number =>
    Math.max(
      0,
      Math.min(one[start] + one[size], other[start] + other[size]) -
        Math.max(one[start], other[start]),
    );
  return along('x', 'width') * along('y', 'height');
}

/** The item with the lowest score; none if every score is Infinity. */
export function lowest<Item>(
  items: Iterable<Item>,
  score: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let bestScore = Infinity;
  for (const item of items) {
    const itemScore = score(item);
    if (itemScore < bestScore) [best, bestScore] = [item, itemScore];
  }
  return best;
}

/** The neighbour in a direction. Staying in the same row or column counts for more than nearness. */
export function neighbour<Item extends { readonly slot: Box }>(
  items: readonly Item[],
  from: Item,
  direction: Point,
): Item | undefined {
  const start = centreOf(from.slot);
  return lowest(items, ({ slot }) => {
    const { x, y } = centreOf(slot);
    const ahead = (x - start.x) * direction.x + (y - start.y) * direction.y;
    const aside = Math.abs((x - start.x) * direction.y + (y - start.y) * direction.x);
    return ahead > 1 ? ahead + 3 * aside : Infinity;
  });
}

/** CSS that puts an element on a box, measured from `origin`. */
export const boxStyle = ({ x, y, width, height }: Box, origin: Point = { x: 0, y: 0 }): string =>
  `left:${x - origin.x}px;top:${y - origin.y}px;width:${width}px;height:${height}px;`;
