// The solver's moves and reasons, in words.
import { DRAW, isCorner, sourceOf, targetOf, topOf, type Move } from '../../../core/rules.ts';
import { solitaireWords } from '../words.ts';
import { token } from '../../../i18n/inline.ts';
import type { Words } from '../../../i18n/words.ts';
import { reasonFor } from '../rules/reasons.ts';
import type { SolitairePile, SolitaireState } from '../rules/rules.ts';

/** Names a move that is to be made, or with `made` one that was. */
export function phraseOf(words: Words, state: SolitaireState, move: Move, made = false): string {
  const say = words.speaker(solitaireWords);
  if (move === DRAW) return say(made ? 'move.turned' : 'move.turn');
  const [card, under] = [sourceOf(move), targetOf(move)].map((name) =>
    topOf(state[name as SolitairePile]),
  );
  const kind = isCorner(targetOf(move)) ? 'home' : under === undefined ? 'space' : 'build';
  return say(`move.${kind}`, { card: token(card ?? 0), under: token(under ?? 0) });
}

/** Why a line begins as it does. */
export function reasonOf(words: Words, state: SolitaireState, line: readonly Move[]): string {
  const reason = reasonFor(state, line);
  const card = 'card' in reason ? token(reason.card) : '';
  return words.speaker(solitaireWords)(`reason.${reason.kind}`, { card });
}
