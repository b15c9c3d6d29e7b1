import { KING, RANKS, rankOf } from '../../../core/cards.ts';
import { targetOf, topOf, type Move } from '../../../core/rules.ts';
import { solitaireWords } from '../words.ts';
import { token } from '../../../i18n/inline.ts';
import type { Words } from '../../../i18n/words.ts';
import type { SolitairePile, SolitaireState } from '../rules/rules.ts';

/** Says why the rules refused a move. */
export function explainRefusal(
  words: Words,
  state: SolitaireState,
  reason: string,
  move: Move,
): string {
  const say = words.speaker(solitaireWords);
  const top = topOf(state[targetOf(move) as SolitairePile]) ?? 0;
  switch (reason) {
    case 'cornerNeedsNext':
      if (rankOf(top) === KING) return say('solitaire.cornerFull');
      return say('solitaire.cornerNeedsNext', { card: token(top + 1) });
    case 'crossNeedsLower': {
      const rank = words.rank((rankOf(top) + KING) % RANKS);
      return say('solitaire.crossNeedsLower', { card: token(top), ...rank });
    }
    case 'cornerKeeps':
    case 'cornerNeedsAce':
    case 'notATarget':
      return say(`solitaire.${reason}`);
    case 'stockSpent':
    case 'emptyPile':
      return words.say(`refused.${reason}`);
    default:
      return words.say('refused.notAMove');
  }
}
