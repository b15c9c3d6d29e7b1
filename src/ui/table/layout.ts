import { itemAt } from '../../core/arrays.ts';
import type { Card } from '../../core/cards.ts';
import type { Scene, ScenePile } from '../../core/scene.ts';
import type { CardBox, PileLayout } from './fans.ts';
import type { Box, Size } from './geometry.ts';

export interface Placement extends CardBox {
  readonly face?: Card;
  readonly pile: string;
  readonly z: number;
  /** Wholly covered, so not worth painting. */
  readonly buried: boolean;
}

export interface Layout {
  readonly cardWidth: number;
  /** In a game with seats: the cloth under the grid, and the room for the viewer's hand. */
  readonly grid?: Box;
  readonly hand?: Box;
  /** In a game with a tray: the room for the waste's covered cards. */
  readonly well?: Box;
  readonly piles: readonly PileLayout[];
  /** By card id. */
  readonly cards: readonly Placement[];
}

interface LayoutOptions {
  readonly leftHanded?: boolean;
  /** The height of a line of small text, in pixels. */
  readonly line?: number;
  /** The name of the seat nearest to the screen. */
  readonly nearSeat?: string;
}

/** Works out where each pile and card of a scene goes, on a table of this size. */
export type Arrange = (scene: Scene, size: Size, options: LayoutOptions) => Layout;

export const pilesAt = ({ piles }: Scene, place: ScenePile['place']): ScenePile[] =>
  piles.filter((pile) => pile.place === place);

export function placeCards(piles: readonly PileLayout[]): Placement[] {
  const cards: Placement[] = [];
  let inHand = 0;
  for (const { pile, cards: boxes } of piles) {
    const lowest = pile.place === 'hand' ? ++inHand : 1;
    for (const [index, { id, face }] of pile.cards.entries()) {
      const [here, above] = [boxes[index], itemAt(boxes, index + 1)];
      const buried = here.x === above?.x && here.y === above.y;
      cards[id] = { ...here, face, pile: pile.name, z: lowest + index, buried };
    }
  }
  return cards;
}
