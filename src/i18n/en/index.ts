import { appWords } from './app.ts';
import { backupWords } from './backup.ts';
import { coachWords } from './coach.ts';
import { commonWords } from './common.ts';
import { dailyWords } from './daily.ts';
import { dialogsWords } from './dialogs.ts';
import { familyWords } from './family.ts';
import { helpWords } from './help.ts';
import { lessonsWords } from './lessons.ts';
import { newDealWords } from './new-deal.ts';
import { phonesWords } from './phones.ts';
import { puzzlesWords } from './puzzles.ts';
import { recordsWords } from './records.ts';
import { refusalsWords } from './refusals.ts';
import { resultWords } from './result.ts';
import { reviewWords } from './review.ts';
import { shareWords } from './share.ts';
import { solitaireWords } from './solitaire.ts';

/** The whole catalogue. Code imports only the part that it says, so that the two load together. */
export const english = {
  ...commonWords,
  ...solitaireWords,
  ...refusalsWords,
  ...newDealWords,
  ...coachWords,
  ...resultWords,
  ...reviewWords,
  ...lessonsWords,
  ...puzzlesWords,
  ...familyWords,
  ...phonesWords,
  ...dialogsWords,
  ...helpWords,
  ...recordsWords,
  ...dailyWords,
  ...shareWords,
  ...backupWords,
  ...appWords,
};

export type TextKey = keyof typeof english;
