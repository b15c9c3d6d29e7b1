import { itemAt } from '../../core/arrays.ts';
import type { Move } from '../../core/rules.ts';
import type { ScenePile } from '../../core/scene.ts';
import { contains, lowest, overlap, type Point } from './geometry.ts';
import type { PileLayout } from './fans.ts';

/** How much of a dragged card must lie on a target that the pointer is not over. */
const LEAST_OVERLAP = 0.2;

/** A pile picked up or being dragged. */
export interface Lift {
  readonly from: string;
  /** How many cards of a run. */
  readonly count: number;
  /** The pile that a drop would go to. */
  readonly over?: string;
  /** The moves open to the player. */
  readonly moves: readonly Move[];
}

export const liftedIds = ({ cards, lifts }: ScenePile, count = 1): number[] =>
  (lifts === 'all' ? cards : cards.slice(-count)).map(({ id }) => id);

export const canLift = (pile: ScenePile): boolean =>
  pile.lifts !== undefined && pile.cards.length > 0;

/** How many cards a press at this point takes: on a run's tab, that card and those on it. */
export function countAt({ pile, tabs = [] }: PileLayout, point: Point): number {
  const index = pile.lifts === 'run' ? tabs.findIndex((tab) => contains(tab, point)) : -1;
  return index < 0 ? 1 : pile.cards.length - index;
}

/** Where a drop would go: a legal pile under the pointer or the card, else the pile pointed at. */
export function dropTarget(
  source: PileLayout,
  piles: readonly PileLayout[],
  moves: readonly Move[],
  offset: Point,
  pointer: Point,
): string | undefined {
  const held = itemAt(source.cards, source.pile.lifts === 'all' ? 0 : -1);
  if (!held || contains(source.extent, pointer)) return undefined;
  const card = { ...held, x: held.x + offset.x, y: held.y + offset.y };
  const others = piles.filter((other) => other !== source && other.pile.place !== 'hand');
  const pointedAt = others.find(({ extent }) => contains(extent, pointer));
  const legal = lowest(others, (other) => {
    const share = other === pointedAt ? 1 : overlap(card, other.extent) / overlap(card, card);
    const isTarget = moves.includes(source.pile.name + other.pile.name);
    return isTarget && share > LEAST_OVERLAP ? -share : Infinity;
  });
  return (legal ?? pointedAt)?.pile.name;
}
