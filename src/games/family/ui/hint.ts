import type { FamilyPile } from '../rules/rules.ts';
import { DRAW, isCorner, topOf, type Move } from '../../../core/rules.ts';
import type { FamilySession } from '../play/session.ts';
import type { Message } from '../../../ui/message.ts';
import { token } from '../../../i18n/words.ts';
import { playOf, type Narrator } from './narrator.ts';

export function hintMessage({ log, scene }: FamilySession, { say }: Narrator, move: Move): Message {
  const { state } = log;
  const detail = say('family.hint.fair');
  const play = playOf(state, move);
  if (play) {
    const under = topOf(state.piles[play.to as FamilyPile]);
    const empty = play.wholePile ? 'pileCorner' : isCorner(play.to) ? 'corner' : 'side';
    const kind = under === undefined ? empty : play.wholePile ? 'pile' : 'card';
    const cards = { card: token(play.card), under: token(under ?? 0) };
    return { text: say(`family.hint.${kind}`, cards), detail };
  }
  if (move === DRAW && !state.rules.drawAtEnd) return { text: say('family.hint.draw'), detail };
  const held = scene.moves.flatMap((other) => playOf(state, other) ?? []).at(0);
  if (!held) return { text: say('family.hint.end'), detail };
  // Whoever asked may be looking for a play, so one is named.
  return {
    text: say('family.hint.hold'),
    detail: say('family.hint.held', { card: token(held.card) }),
  };
}
