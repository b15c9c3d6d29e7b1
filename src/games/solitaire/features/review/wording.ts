// A review's findings in words.
import { ACE, rankOf, type Card } from '../../../../core/cards.ts';
import type { Log } from '../../../../core/log.ts';
import { DRAW, sourceOf, type Move } from '../../../../core/rules.ts';
import { token } from '../../../../i18n/inline.ts';
import type { Words } from '../../../../i18n/words.ts';
import type { Habit } from '../../rules/habits.ts';
import { WASTE, stateAfter, type SolitaireState } from '../../rules/rules.ts';
import { chanceText, phraseOf } from '../../ui/wording.ts';
import { solitaireWords } from '../../words.ts';
import type { Mistake } from './findings.ts';
import type { LastChance } from './last-chance.ts';
import { gamesWith, type Progress } from './progress.ts';
import { heldUpSuit } from './reasons.ts';
import { reviewWords } from './words.ts';

/** A game, standing at its last move. */
type Played = Log<SolitaireState>;

/** What became of a card's suit, if that card held it up to the end. */
function aftermath(words: Words, { state }: Played, card: Card): string {
  const say = words.speaker(reviewWords);
  if (state.d.length || !heldUpSuit(state, card)) return '';
  return rankOf(card) === ACE
    ? say('mistake.neverStarted')
    : say('mistake.stalled', { card: token(card - 1) });
}

/** Names the first of the better moves, and the later one that is their point. */
function betterWay(
  words: Words,
  state: SolitaireState,
  better: readonly Move[],
  point = 0,
): string {
  const say = words.speaker(reviewWords);
  const move = phraseOf(words, state, better[0]);
  if (point > 0) {
    const goal = phraseOf(words, better.slice(0, point).reduce(stateAfter, state), better[point]);
    return say('mistake.leadsTo', { move, goal });
  }
  const isWholeTurn = better[0] === DRAW || (better.length === 2 && better[1] === DRAW);
  return isWholeTurn
    ? words.speaker(solitaireWords)('hint.better', { move })
    : say('mistake.begin', { move });
}

/** What the move did, and what came of it. */
export function mistakeSentences(words: Words, played: Played, mistake: Mistake): string {
  const say = words.speaker(reviewWords);
  const { index, better, habit, reason } = mistake;
  const { kind, card, other = card, saved, point } = reason;
  const { state } = played.seek(index);
  // The table's arrow shows the first of the better moves, which the words have to account for.
  const isTold = kind.startsWith('covered') && sourceOf(better[0]) === WASTE;
  return [
    habit === 'ending' && say('mistake.ending'),
    say(`mistake.${kind}`, { card: token(card), other: token(other) }),
    saved !== undefined && saved !== card && say('mistake.alsoFreed', { card: token(saved) }),
    saved !== undefined && aftermath(words, played, saved),
    !isTold && betterWay(words, state, better, point),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The chance before a mistake and after it. The drop was measured, and the chance only estimated. */
export function fallOf(words: Words, chance: number, drop: number): { from: string; to: string } {
  const from = Math.max(chance, drop);
  return { from: chanceText(words, from), to: chanceText(words, from - drop) };
}

export function lastChanceSentences(words: Words, played: Played, found: LastChance): string {
  const { lastWon, firstLost, line, moves } = found;
  const { state } = played.seek(lastWon);
  return words.speaker(reviewWords)(
    firstLost === lastWon + 1 ? 'review.lastChance.proven' : 'review.lastChance.doubtful',
    { played: phraseOf(words, state, moves[lastWon], true), move: phraseOf(words, state, line[0]) },
  );
}

/** Names a habit, and says how often it has shown if there are games to tell by. */
export function habitSentence(words: Words, name: Habit, progress?: Progress): string {
  const say = words.speaker(reviewWords);
  const habit = say(`habit.${name}`);
  const count = progress ? gamesWith(progress, name) : 0;
  const games = progress?.recent.length ?? 0;
  return count && games > 1 ? say('habit.seen', { habit, count, games }) : `${habit}.`;
}
