// Moves in words: those that are advised, those that were made, and those that were refused.
import { KING, RANKS, rankOf } from '../../../core/cards.ts';
import type { Step } from '../../../core/log.ts';
import { DRAW, isCorner, sourceOf, targetOf, topOf, type Move } from '../../../core/rules.ts';
import { token } from '../../../i18n/inline.ts';
import type { Words } from '../../../i18n/words.ts';
import { reasonFor } from '../rules/reasons.ts';
import { WASTE, type SolitairePile, type SolitaireState } from '../rules/rules.ts';
import { solitaireWords } from '../words.ts';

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

/** A chance as a percentage, which is 0 or 100 only if it is certain. */
export function chanceText(words: Words, chance: number): string {
  const percent = Math.round(100 * chance);
  return words.percent(Number.isInteger(chance) ? percent : Math.min(99, Math.max(1, percent)));
}

/** Tells of the move that led to a step. */
export function describeStep(words: Words, { move, state }: Step<SolitaireState>): string {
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
    case 'run.impossible':
    case 'run.tooLong':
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
