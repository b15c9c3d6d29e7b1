import type { Log } from '../../../../core/log.ts';
import { solitaireWords } from '../../words.ts';
import { reviewWords } from './words.ts';
import type { Words } from '../../../../i18n/words.ts';
import { isWon, type SolitaireState } from '../../rules/rules.ts';
import { findingOf, isSettled, type Review } from './findings.ts';
import { phraseOf } from '../../ui/wording.ts';

/** What a review has found so far, in words. `played` stands at the game's last move. */
export function verdictOf(
  words: Words,
  review: Review,
  played: Log<SolitaireState>,
  working: boolean,
): [lead: string, rest?: string] {
  const say = words.speaker({ ...solitaireWords, ...reviewWords });
  const { moves, lastWon, firstLost, line } = review;
  const { turningPoint, certain, cause } = findingOf(review);
  if (isWon(played.state)) return [say('review.flawless')];
  if (lastWon === moves.length) return [say('rewind.stillWinnable')];
  if (!firstLost) return [say('hint.neverWinnable'), say('review.blameless')];
  if (working && !certain) {
    return lastWon > 0 && isSettled(review)
      ? [say('review.soFar', { number: lastWon }), say('review.why.working')]
      : [say('rewind.searching')];
  }
  if (turningPoint === null) return [say(review.done ? 'rewind.neverWinnable' : 'review.stopped')];

  const { state } = played.seek(turningPoint);
  const move = phraseOf(words, state, moves[turningPoint], true);
  const better = say('review.instead', { move: phraseOf(words, state, line[0]) });
  const doubt = firstLost > moves.length ? 'unproven' : 'later';
  const why = !certain ? doubt : working ? 'working' : review.done ? cause : 'stopped';
  return [
    say(certain ? 'review.lost' : 'review.doubtful', { number: turningPoint + 1, move }),
    `${say(`review.why.${why}`, { number: firstLost })} ${better}`,
  ];
}
