import { DECK_SIZE, RANKS, rankOf } from '../../core/cards.ts';
import type { CardLayer } from './card-layer.ts';
import { centreOf, type Point, type Size } from './geometry.ts';
import type { Placement } from './layout.ts';

/** In card moves, so that it follows the player's choice of speed. */
const DURATION = 10;
/** The share of the time spent flying out, and again flying back. */
const FLIGHT = 0.17;
/** In turns. */
const SPIN = 0.5;
const WHEEL_Z = 200;
const LANDING_GAP = 0.15;

/**
 * The open cards fly out into a turning wheel, and back to their piles. They set off one rank in
 * each frame, Kings first, which also keeps every frame short.
 */
export async function celebrate(
  layer: CardLayer,
  cards: readonly Placement[],
  size: Size,
  goesOn: () => boolean,
): Promise<void> {
  const pose = (centre: Point, turn: number, out: number, width: number): string =>
    `${layer.shift(centre)} rotate(${turn}turn) translate(0, ${-out}px) scale(${width / layer.width})`;
  const hub = centreOf({ x: 0, y: 0, width: size.width, height: size.height });
  const radius = Math.min(size.width, size.height) * 0.36;
  for (let rank = RANKS - 1; rank >= 0 && goesOn(); rank--) {
    for (const [id, card] of cards.entries()) {
      if (card.face === undefined || rankOf(card.face) !== rank) continue;
      const start = card.face / DECK_SIZE - 0.5;
      const atRest = (turn: number): string => pose(centreOf(card), turn, 0, card.width);
      const onWheel = (turn: number): string => pose(hub, turn, radius, radius * 0.42);
      const flight = [
        { transform: atRest(0), easing: 'ease-out' },
        { transform: onWheel(start), offset: FLIGHT },
        { transform: onWheel(start + SPIN), offset: 1 - FLIGHT, easing: 'ease-in-out' },
        { transform: atRest(Math.round(start + SPIN)) },
      ];

      // The lowest land first, so that each pile is built up again in order.
      const timing = { duration: layer.duration * (DURATION + rank * LANDING_GAP) };
      layer.animate(id, flight, timing, WHEEL_Z + card.face);
    }
    await new Promise(requestAnimationFrame);
  }
}
