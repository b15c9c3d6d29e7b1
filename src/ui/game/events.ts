import type { Move } from '../../core/rules.ts';
import type { ErrorCode } from '../../play/playable.ts';
import type { Status } from '../../play/session.ts';

/**
 * Each game's record by the game's name. The registry of games fills it in.
 * @public
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface GameRecords {}
export type GameName = keyof GameRecords;
/** A game as it is saved: its deal, its rules and its moves. */
export type GameRecord = GameRecords[GameName];

/** How the game stands. */
export interface GameDetail {
  /** `solitaire` or `family`. */
  readonly game: GameName;
  /** The deal's number. */
  readonly deal: number;
  /** The moves played and not undone. */
  readonly moves: Move[];
  /** `playing`, `won` or `lost`. */
  readonly status: Status;
  /** Plain data, fit for JSON, from which `restore()` brings the game back. */
  readonly saved: GameRecord;
}

export interface MoveDetail extends GameDetail {
  /** As move text. */
  readonly move: Move;
  /** A bot, the solver or the finish made it, or a setting made it for the player. */
  readonly automatic: boolean;
}

/** A family match after a hand. The lists are in the order of the seats. */
export interface MatchDetail {
  /** The seat that emptied its hand, counted from 0. */
  readonly wentOut: number;
  /** What this hand cost each seat. With chips, a gain is negative. */
  readonly points: readonly number[];
  /** Each seat's points so far. The lowest wins. */
  readonly totals: readonly number[];
  /** The seats that won the match; empty while it goes on. */
  readonly winners: readonly number[];
}

export interface EndDetail extends GameDetail {
  /** Milliseconds of play. */
  readonly elapsed: number;
  /** In the family game only. */
  readonly match?: MatchDetail;
}

export interface ErrorDetail {
  /** `attribute`, `deal`, `restore`, `storage`, `damaged`, `repaired`, `newer`, `dealList`, `load`, `search` or `unexpected`. */
  readonly code: ErrorCode;
  /** A text whose key starts with `error.` and the code. */
  readonly message: string;
}

export interface DialogDetail {
  /** Whether a dialog is now open. */
  readonly open: boolean;
}

export interface ThemeDetail {
  /** The felt's colour, unless `--kc-felt` replaces it. */
  readonly color: string;
}

/** The `detail` of each event. */
export interface EventDetails {
  'kc-move': MoveDetail;
  'kc-change': GameDetail;
  'kc-end': EndDetail;
  'kc-error': ErrorDetail;
  'kc-dialog': DialogDetail;
  'kc-theme': ThemeDetail;
}

export type EmitEvent = <Type extends keyof EventDetails>(
  type: Type,
  detail: EventDetails[Type],
) => void;

type GameEventMap = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's map
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
