// The package's main entry, which defines the elements. On a server it does nothing.
import '../game/define.ts';

export { KcGame } from '../game/kc-game.ts';
export type { GameName, GameRecord } from '../engine/record.ts';
export type { DialogDetail, EndDetail, ErrorDetail, EventDetails } from '../game/events.ts';
export type { GameDetail, MatchDetail, MoveDetail, ThemeDetail } from '../game/events.ts';
export type { MenuItem, Notice } from '../game/message.ts';
export type { Hint } from '../game/presenter.ts';
export type { TextKey } from '../game/text-keys.ts';
export type { Texts } from '../game/words.ts';
