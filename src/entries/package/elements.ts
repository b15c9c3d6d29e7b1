// The package's main entry, which defines the elements. On a server it does nothing.
// The first two are here for their types: the games' records, and the elements' tags.
import '../../games/index.ts';
import '../../ui/game/define.ts';
import { defineSelfContained } from '../self-contained.ts';

defineSelfContained(async () => (await import('../../relay/wire/wire.ts')).wire);

// This one gives `TextKey` its keys.
export type {} from '../../i18n/english.ts';
export type { TextKey, Texts } from '../../i18n/words.ts';
export type { DialogDetail, EndDetail, ErrorDetail, EventDetails } from '../../ui/game/events.ts';
export type { GameDetail, MatchDetail, MoveDetail, ThemeDetail } from '../../ui/game/events.ts';
export type { GameName, GameRecord } from '../../ui/game/events.ts';
export { KcGame } from '../../ui/game/kc-game.ts';
export type { MenuItem, Notice } from '../../ui/message.ts';
export type { Hint } from '../../ui/presenter.ts';
