import type { GameName, GameRecord } from '../engine/record.ts';
import type { Move } from '../engine/rules.ts';
import type { Status } from '../session/session.ts';

/** How the game stands. */
export interface GameDetail {
  readonly game: GameName;
  readonly deal: number;
  readonly moves: Move[];
  readonly status: Status;
  /** Plain data, fit for JSON, from which `restore()` brings the game back. */
  readonly saved: GameRecord;
}

export interface MoveDetail extends GameDetail {
  readonly move: Move;
  /** A bot, the solver or the finish made it. */
  readonly automatic: boolean;
}

/** A family match after a hand. The lists are in the order of the seats. */
export interface MatchDetail {
  readonly wentOut: number;
  readonly points: readonly number[];
  readonly totals: readonly number[];
  /** The seats that won the match; empty while it goes on. */
  readonly winners: readonly number[];
}

export interface EndDetail extends GameDetail {
  /** Milliseconds of play. */
  readonly elapsed: number;
  readonly match?: MatchDetail;
}

export type ErrorCode =
  | 'deal'
  | 'attribute'
  | 'storage'
  | 'damaged'
  | 'repaired'
  | 'newer'
  | 'restore'
  | 'dealList'
  | 'load';

export interface ErrorDetail {
  readonly code: ErrorCode;
  readonly message: string;
}

/** The `detail` of each event. */
export interface EventDetails {
  'kc-move': MoveDetail;
  'kc-change': GameDetail;
  'kc-end': EndDetail;
  'kc-error': ErrorDetail;
  'kc-dialog': { readonly open: boolean };
  'kc-theme': { readonly color: string };
}

type GameEventMap = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's map
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
