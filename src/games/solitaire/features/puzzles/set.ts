import { token } from '../../../../i18n/inline.ts';
import type { Message } from '../../../../ui/message.ts';
import { puzzleListDialog } from '../../../../ui/puzzles/list-dialog.ts';
import type { ProgressFields } from '../../../../ui/puzzles/progress.ts';
import type { PuzzleSet } from '../../../../ui/puzzles/set.ts';
import { puzzleScreenWords } from '../../../../ui/puzzles/words.ts';
import type { DialogElement } from '../../../../ui/services/dialogs.ts';
import type { SolitaireSettings } from '../../play/settings.ts';
import { PracticePresenter, practiceSession } from '../../ui/practice.ts';
import { solitaireWords } from '../../words.ts';
import { keyCards } from './key-cards.ts';
import { PUZZLE_COUNT, dealOfPuzzle, gradeOfPuzzle, puzzleAt } from './puzzles.ts';
import { puzzlesWords } from './words.ts';

const WORDS = { ...solitaireWords, ...puzzleScreenWords, ...puzzlesWords };

class SolitairePuzzlePresenter extends PracticePresenter {
  /** Once the game finishes itself, there is nothing left to find. */
  get solved(): boolean {
    return this.session.status === 'won' || this.session.finishing;
  }

  override get canUndo(): boolean {
    return !this.solved && super.canUndo;
  }

  override get canHint(): boolean {
    return !this.solved;
  }

  protected override get situation(): Message {
    const say = this.words.speaker(WORDS);
    if (this.solved) {
      const cards = keyCards(this.session.log).map(token);
      const detail = say('puzzle.key', { cards: this.words.list(cards) });
      return { text: say('puzzle.solved'), detail };
    }
    return {
      text: '',
      detail: say(this.session.status === 'lost' ? 'puzzle.lost' : 'puzzle.task'),
    };
  }
}

const set: PuzzleSet<SolitaireSettings> = {
  count: PUZZLE_COUNT,
  dealOf: dealOfPuzzle,
  heading: (words) => words.speaker(WORDS)('puzzles.heading'),
  about: (words) => words.speaker(WORDS)('puzzles.about'),
  gradeOf: (number, words) => words.speaker(WORDS)(`grade.${gradeOfPuzzle(number)}`),
  present: (number, played, forSession, forPresenter) =>
    new SolitairePuzzlePresenter(
      practiceSession(puzzleAt(number), forSession, played),
      forPresenter,
    ),
};

export const puzzlesDialog = (fields: ProgressFields): DialogElement =>
  puzzleListDialog({ set, fields });
