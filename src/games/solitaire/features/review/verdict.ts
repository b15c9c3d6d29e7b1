import type { Log } from '../../../../core/log.ts';
import type { Words } from '../../../../i18n/words.ts';
import type { SolitaireState } from '../../rules/rules.ts';
import { solitaireWords } from '../../words.ts';
import { fallOf, lastChanceSentences, mistakeSentences } from './wording.ts';
import { reviewWords } from './words.ts';
import type { ReviewWork, Stop } from './work.ts';

const PLACES = ['worst', 'second', 'third'] as const;

/** What the review says at a stop, or without one. `played` stands at the game's last move. */
export function verdictOf(
  words: Words,
  work: ReviewWork,
  played: Log<SolitaireState>,
  stop?: Stop,
): [lead: string, rest: string] {
  const say = words.speaker({ ...solitaireWords, ...reviewWords });
  const { findings, lastChance } = work;
  const mistakes = work.stops.flatMap(({ mistake }) => mistake ?? []);
  if (work.judging) return [say('review.working'), say('review.working.about')];
  if (findings && stop?.mistake) {
    const { mistake, index } = stop;
    const place = mistakes.length > 1 ? PLACES[mistakes.indexOf(mistake)] : 'only';
    const fall = fallOf(words, findings.chances[index], mistake.drop);
    return [say(`review.mistake.${place}`, fall), mistakeSentences(words, played, mistake)];
  }
  const last = stop ? lastChanceSentences(words, played, lastChance) : '';
  if (mistakes.length) return [say('review.lastChance'), last];
  if (!work.judged) return [say('review.stopped'), ''];
  const searching = !lastChance.done && !work.stopped ? say('rewind.searching') : '';
  const more = last || (lastChance.firstLost ? searching : say('hint.neverWinnable'));
  return [say('review.wellPlayed'), `${say('review.wellPlayed.about')} ${more}`];
}
