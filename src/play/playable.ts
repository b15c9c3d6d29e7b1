import type { SavedGame } from '../core/record.ts';
import type { Saves } from '../storage/saves.ts';
import type { Settings, StoredGame } from '../storage/settings.ts';
import type { Session, SessionServices } from './session.ts';

/** What went wrong. Each has a text, under `error.` and the code. */
export type ErrorCode =
  | 'deal'
  | 'attribute'
  | 'storage'
  | 'damaged'
  | 'repaired'
  | 'newer'
  | 'restore'
  | 'dealList'
  | 'load'
  | 'search'
  | 'unexpected';

/** What a game may consult as it deals. */
export interface Dealing<Own = unknown> {
  readonly settings: Settings & Own;
  readonly saves: Saves;
  report(code: ErrorCode): void;
}

/** How a game is dealt and played. `Own` are its own settings. */
export interface GamePlay<Saved extends SavedGame = SavedGame, Own = unknown> {
  /** A game of the given deal, or of a new one. */
  deal(dealing: Dealing<Own>, deal?: number): Promise<Saved> | Saved;
  createSession(record: Saved, services: SessionServices): Session<unknown, Saved>;
  /** Whether a saved game agrees with what the host page asks for. By default, any does. */
  suits?(record: Saved, settings: Settings & Own): boolean;
}

/** What the controller needs to know of a game. */
export interface PlayableGame<Module extends GamePlay = GamePlay> extends StoredGame {
  /** The code that plays it, or this record of it, which loads when it is first wanted. */
  load(record?: SavedGame): Promise<Module>;
  /** Whether people on other devices are playing it too. */
  isShared?(record: SavedGame): boolean;
}
