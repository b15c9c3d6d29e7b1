import { DRAW, isCorner, topOf, type Move } from '../../../core/rules.ts';
import { token } from '../../../i18n/inline.ts';
import type { Message } from '../../../ui/message.ts';
import type { MatchView } from '../rules/match-view.ts';
import { playOf } from '../rules/turns.ts';
import type { Narrator } from './narrator.ts';

export function hintMessage(
  { piles, scene, table }: MatchView,
  { say }: Narrator,
  move: Move,
): Message {
  const detail = say('family.hint.fair');
  const play = playOf(piles, move);
  if (play) {
    const under = topOf(piles[play.to]);
    const empty = play.wholePile ? 'pileCorner' : isCorner(play.to) ? 'corner' : 'side';
    const kind = under === undefined ? empty : play.wholePile ? 'pile' : 'card';
    const cards = { card: token(play.card), under: token(under ?? 0) };
    return { text: say(`family.hint.${kind}`, cards), detail };
  }
  if (move === DRAW && !table.drawAtEnd) return { text: say('family.hint.draw'), detail };
  const held = scene.moves.flatMap((other) => playOf(piles, other) ?? []).at(0);
  if (!held) return { text: say('family.hint.end'), detail };
  // Whoever asked may be looking for a play, so one is named.
  return {
    text: say('family.hint.hold'),
    detail: say('family.hint.held', { card: token(held.card) }),
  };
}
