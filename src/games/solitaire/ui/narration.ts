import type { Step } from '../../../core/log.ts';
import { DRAW, sourceOf, targetOf, topOf } from '../../../core/rules.ts';
import { solitaireWords } from '../words.ts';
import { token } from '../../../i18n/inline.ts';
import type { Words } from '../../../i18n/words.ts';
import { WASTE, type SolitairePile, type SolitaireState } from '../rules/rules.ts';

/** Tells of the move that led to a step. */
export function tell(words: Words, { move, state }: Step<SolitaireState>): string {
  const say = words.speaker(solitaireWords);
  const top = (name: string): string => {
    const card = topOf(state[name as SolitairePile]);
    return card === undefined ? '' : token(card);
  };
  if (move === DRAW) return say('solitaire.turned', { card: top(WASTE), count: state.d.length });
  const [to, under] = [targetOf(move), top(sourceOf(move))];
  const values = { card: top(to), pile: words.pileName(to, 'to'), under };
  return say(under ? 'solitaire.uncovered' : 'solitaire.moved', values);
}
