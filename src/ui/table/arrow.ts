import { centreOf, type Box } from './geometry.ts';

const HEAD = 13;
const HEAD_ANGLE = 0.5;
/** How far the shaft bows out, as a share of its length. */
const BOW = 0.16;
/** How much of the way is left bare at each end, so that the cards stay readable. */
const CLEARANCE = 0.14;

/** SVG path data for a curved arrow from one box to another. */
export function arrowPath(from: Box, to: Box): string {
  const [start, end] = [centreOf(from), centreOf(to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const bend = { x: start.x + dx / 2 + dy * BOW, y: start.y + dy / 2 - dx * BOW };
  const tip = { x: end.x - dx * CLEARANCE, y: end.y - dy * CLEARANCE };
  const heading = Math.atan2(tip.y - bend.y, tip.x - bend.x);
  const barb = (angle: number): string =>
    `M${tip.x} ${tip.y}l${-HEAD * Math.cos(angle)} ${-HEAD * Math.sin(angle)}`;
  const shaft = `M${start.x + dx * CLEARANCE} ${start.y + dy * CLEARANCE}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}`;
  return shaft + barb(heading - HEAD_ANGLE) + barb(heading + HEAD_ANGLE);
}
