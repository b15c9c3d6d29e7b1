import { css, html, svg, type TemplateResult } from 'lit';
import { sourceOf, targetOf } from '../../core/rules.ts';
import type { PileLayout } from './fans.ts';
import { centreOf, type Box } from './geometry.ts';
import type { Marks } from './marks.ts';

const HEAD = 13;
const HEAD_ANGLE = 0.5;
/** How far the shaft bows out, as a share of its length. */
const BOW = 0.16;
/** How much of the way is left bare at each end, so that the cards stay readable. */
const CLEARANCE = 0.14;

export const arrowStyles = css`
  .arrows {
    position: absolute;
    z-index: 350;
    overflow: visible;
    pointer-events: none;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .arrows path {
    stroke: #1c2230;
    stroke-width: 8;
  }
  .arrows [mark] {
    stroke: var(--mark);
    stroke-width: 4.5;
  }
  .arrows [mark='mistake'] {
    stroke-dasharray: 2 9;
  }
`;

/** SVG path data for a curved arrow from one box to another. */
function arrowPath(from: Box, to: Box): string {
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

/** The arrows of the hinted move, and of the move that lost the game. */
export function drawArrows(piles: readonly PileLayout[], marks: Marks): TemplateResult | undefined {
  const topOf = (name: string): Box | undefined =>
    piles.find(({ pile }) => pile.name === name)?.top;
  const arrows = (['mistake', 'hint'] as const).flatMap((mark) => {
    const move = marks[mark];
    const [from, to] = move ? [topOf(sourceOf(move)), topOf(targetOf(move))] : [];
    if (!from || !to || from === to) return [];
    const path = arrowPath(from, to);
    return svg`<path d=${path} /><path d=${path} mark=${mark} />`;
  });
  return arrows.length ? html`<svg class="arrows">${arrows}</svg>` : undefined;
}
