import type { Card } from './cards.ts';
import type { Move, Pile } from './rules.ts';

export interface SceneCard {
  /** The card's index in the deal. It identifies a card as it moves, without revealing its face. */
  readonly id: number;
  /** Absent while the card is face down. */
  readonly face?: Card;
}

export interface ScenePile {
  /** The name that move text uses for it. */
  readonly name: string;
  /** A cell of the three-by-three grid, counted along the rows; or a place around it. */
  readonly place: number | 'tray' | 'hand' | 'seat';
  /** Bottom card first. */
  readonly cards: readonly SceneCard[];
  /** Which cards stay in sight besides the top one: the bottom one, or all of them. */
  readonly spread?: 'ends' | 'all';
  /** What a face-down pile is known to hold. Sorted, so that it tells nothing of their order. */
  readonly holds?: readonly Card[];
  /** What a player picks up from it, if anything. A `run` is any card with those that lie on it. */
  readonly lifts?: 'top' | 'run' | 'all';
  /** The rank that alone can start it. */
  readonly takes?: number;
}

/** The table as one viewer sees it, with no rules left in it. */
export interface Scene {
  readonly piles: readonly ScenePile[];
  /** The moves open to the viewer. */
  readonly moves: readonly Move[];
}

const GRID = '1n2wce3s4';
export const cellOf = (name: string): number => GRID.indexOf(name);

export const faceUp = (deck: Pile, pile: Pile): SceneCard[] =>
  pile.map((face) => ({ id: deck.indexOf(face), face }));

export const faceDown = (deck: Pile, pile: Pile): SceneCard[] =>
  pile.map((card) => ({ id: deck.indexOf(card) }));
