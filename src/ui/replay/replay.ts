import type { Move, Pile } from '../../core/rules.ts';
import type { Scene, ScenePile } from '../../core/scene.ts';
import type { PileText } from '../table/kc-pile.ts';
import type { Arrange } from '../table/layout.ts';

/** One moment of a finished game. */
export interface Frame {
  readonly scene: Scene;
  /** The move that led here, in words. */
  readonly caption: string;
  /** The cards that were hidden during play, by who held them. */
  readonly open: readonly (readonly [holder: string, cards: Pile])[];
  readonly arrange?: Arrange;
  readonly nearSeat?: string;
  readonly describe: (pile: ScenePile) => PileText;
}

/** A deal, as it was played. */
export interface Replay {
  readonly game: string;
  readonly deal: number;
  readonly moves: readonly Move[];
  frameAt(count: number): Frame;
  /** What a new game of the same cards takes over from this one's record. */
  fieldsToPlayAgain(): object;
}
