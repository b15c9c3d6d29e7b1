import type { Words } from '../../../../i18n/words.ts';
import { confirmation } from '../../../../ui/dialogs/confirm.ts';
import type { DialogElement } from '../../../../ui/services/dialogs.ts';
import { reviewWords } from './words.ts';

/** Asks before a review costs a game its standing as one without help. */
export function warning(words: Words, goOn: () => unknown): DialogElement {
  const say = words.speaker(reviewWords);
  return confirmation({
    heading: say('review.warning'),
    text: say('review.warning.text'),
    yes: { label: say('review.warning.yes'), run: goOn },
    no: say('review.warning.no'),
  });
}
