// The package's main entry, which defines the elements. On a server it does nothing.
import '../define.ts';

export { KcGame } from '../../ui/game/kc-game.ts';
export type { GameName, GameRecord } from '../../core/record.ts';
export type { DialogDetail, EndDetail, ErrorDetail, EventDetails } from '../../ui/game/events.ts';
export type { GameDetail, MatchDetail, MoveDetail, ThemeDetail } from '../../ui/game/events.ts';
export type { MenuItem, Notice } from '../../ui/message.ts';
export type { Hint } from '../../ui/presenter.ts';
export type { TextKey } from '../../ui/game/text-keys.ts';
export type { Texts } from '../../i18n/words.ts';
