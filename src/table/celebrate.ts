import { rankOf, suitOf, RANKS, DECK_SIZE } from '../engine/cards.ts';
import { BASE_WIDTH, type CardLayer } from './card-layer.ts';
import type { Size } from './geometry.ts';
import type { Layout } from './layout.ts';

const DURATION_MS = 3000;
const STAGGER_MS = 30;
const WHEEL_FRAMES = 12;
/** The share of the time spent flying out, and again flying back. */
const FLIGHT = 0.17;
const WHEEL_Z = 200;

/** The open cards fly out into a turning wheel, and back to their piles. */
export function celebrate(layer: CardLayer, layout: Layout, { width, height }: Size): void {
  const radius = Math.min(width, height) * 0.36;
  const scale = (radius * 0.42) / BASE_WIDTH;
  for (const [id, { face, ...place }] of layout.cards.entries()) {
    if (face === undefined) continue;
    const order = suitOf(face) * RANKS + rankOf(face);
    const pose = (x: number, y: number, turn: number, out: number, size: number): string =>
      `translate(${x}px, ${y}px) rotate(${turn}turn) translate(0, ${-out}px) scale(${size})`;
    const [x, y] = [place.x + place.width / 2, place.y + place.height / 2];
    const rest = (turn: number): string => pose(x, y, turn, 0, place.width / BASE_WIDTH);
    const start = order / DECK_SIZE - 0.5;
    const wheel = Array.from({ length: WHEEL_FRAMES + 1 }, (_, frame) => ({
      transform: pose(width / 2, height / 2, start + frame / WHEEL_FRAMES / 2, radius, scale),
      offset: FLIGHT + ((1 - 2 * FLIGHT) * frame) / WHEEL_FRAMES,
    }));
    const timing = { duration: DURATION_MS, delay: (RANKS - rankOf(face)) * STAGGER_MS };
    const back = { transform: rest(Math.round(start + 0.5)) };
    layer.animate(id, [{ transform: rest(0), easing: 'ease-out' }, ...wheel, back], timing);
    const raised = { zIndex: WHEEL_Z + order, visibility: 'visible' };
    layer.animate(id, [raised, raised], timing);
  }
}
