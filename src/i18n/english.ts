import { backupLabels } from '../features/backup/index.ts';
import { backupWords } from '../features/backup/words.ts';
import { homeWords } from '../features/home/words.ts';
import { installWords } from '../features/install/words.ts';
import { languageWords } from '../features/language/words.ts';
import { offlineWords } from '../features/offline/words.ts';
import { statisticsLabels } from '../features/statistics/index.ts';
import { statisticsWords } from '../features/statistics/words.ts';
import { phonesWords } from '../games/family/features/phones/words.ts';
import { goOutLabels } from '../games/family/features/puzzles/labels.ts';
import { goOutWords } from '../games/family/features/puzzles/words.ts';
import { familyWords } from '../games/family/words.ts';
import { dailyLabels } from '../games/solitaire/features/daily/labels.ts';
import { dailyWords } from '../games/solitaire/features/daily/words.ts';
import { lessonsLabels } from '../games/solitaire/features/lessons/index.ts';
import { lessonsWords } from '../games/solitaire/features/lessons/words.ts';
import { puzzlesLabels } from '../games/solitaire/features/puzzles/index.ts';
import { puzzlesWords } from '../games/solitaire/features/puzzles/words.ts';
import { reviewLabels } from '../games/solitaire/features/review/index.ts';
import { summaryWords } from '../games/solitaire/features/review/summary.ts';
import { reviewWords } from '../games/solitaire/features/review/words.ts';
import { shareLabels } from '../games/solitaire/features/share/index.ts';
import { shareWords } from '../games/solitaire/features/share/words.ts';
import { solitaireDialogWords } from '../games/solitaire/ui/dialogs/words.ts';
import { solitaireWords } from '../games/solitaire/words.ts';
import { dialogsWords } from '../ui/dialogs/words.ts';
import { puzzleLabels } from '../ui/puzzles/feature.ts';
import { puzzleScreenWords } from '../ui/puzzles/words.ts';
import { commonWords } from './common.ts';

/** The whole catalogue, for the translations and texts.json. Other code imports only its own part. */
export const english = {
  ...commonWords,
  ...dialogsWords,
  ...solitaireWords,
  ...solitaireDialogWords,
  ...familyWords,
  ...phonesWords,
  ...dailyWords,
  ...dailyLabels,
  ...lessonsWords,
  ...lessonsLabels,
  ...puzzlesWords,
  ...puzzlesLabels,
  ...puzzleLabels,
  ...puzzleScreenWords,
  ...goOutLabels,
  ...goOutWords,
  ...reviewWords,
  ...reviewLabels,
  ...summaryWords,
  ...shareWords,
  ...shareLabels,
  ...backupWords,
  ...backupLabels,
  ...statisticsWords,
  ...statisticsLabels,
  ...homeWords,
  ...installWords,
  ...offlineWords,
  ...languageWords,
};

type English = typeof english;

declare module './words.ts' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the declaration
  interface Catalogue extends English {}
}
