import { puzzleListDialog } from '../../../../ui/puzzles/list-dialog.ts';
import type { ProgressFields } from '../../../../ui/puzzles/progress.ts';
import type { PuzzleSet } from '../../../../ui/puzzles/set.ts';
import type { DialogElement } from '../../../../ui/services/dialogs.ts';
import type { FamilySettings } from '../../play/settings.ts';
import { goOutLabels } from './labels.ts';
import { GoOutPresenter } from './presenter.ts';
import { PUZZLES, gradeOfPuzzle } from './puzzles.ts';
import { goOutWords } from './words.ts';

const set: PuzzleSet<FamilySettings> = {
  count: PUZZLES.length,
  dealOf: (number) => PUZZLES[number - 1].deal,
  heading: (words) => words.speaker(goOutLabels)('goOut.heading'),
  about: (words) => words.speaker(goOutWords)('goOut.about'),
  gradeOf: (number, words) => words.speaker(goOutWords)(`goOut.grade.${gradeOfPuzzle(number)}`),
  present: (...given) => new GoOutPresenter(...given),
};

export const puzzlesDialog = (fields: ProgressFields): DialogElement =>
  puzzleListDialog({ set, fields });
