import { css, html, type TemplateResult } from 'lit';
import { token } from '../../../../i18n/inline.ts';
import { defineDialog } from '../../../../ui/dialogs/dialog.ts';
import { TableDialog } from '../../../../ui/dialogs/table-dialog.ts';
import type { Message } from '../../../../ui/message.ts';
import type { SolitaireSettings } from '../../play/settings.ts';
import { PracticePresenter, practiceSession } from '../../ui/practice.ts';
import { solitaireWords } from '../../words.ts';
import { keyCards } from './key-cards.ts';
import { noteBegun, noteSolved, type PuzzleSettings } from './progress.ts';
import { PUZZLE_COUNT, gradeOfPuzzle, puzzleAt } from './puzzles.ts';
import { puzzlesWords } from './words.ts';
import { buttons, type Button } from '../../../../ui/buttons.ts';

class PuzzlePresenter extends PracticePresenter {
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
    const say = this.words.speaker(puzzlesWords);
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

class PuzzleDialog extends TableDialog<PuzzlePresenter, SolitaireSettings & PuzzleSettings> {
  static override styles = [
    TableDialog.styles,
    css`
      :host .says {
        min-height: 2.8em;
      }
      :host([sideways]) .says {
        min-height: 4.2em;
      }
    `,
  ];

  private readonly say = this.speaker({ ...solitaireWords, ...puzzlesWords });
  number = 1;

  protected get heading(): string {
    const { number, say } = this;
    return say('puzzle.heading', { number, grade: say(`grade.${gradeOfPuzzle(number)}`) });
  }

  protected begin(): PuzzlePresenter {
    const { controller, preferences } = this;
    const puzzle = puzzleAt(this.number);
    const session = practiceSession(
      puzzle,
      this.sessionServices,
      preferences.values.begunPuzzles[puzzle.deal],
    );
    const presenter = new PuzzlePresenter(session, this.presenterServices);
    session.listeners.add(() =>
      noteBegun(preferences, puzzle.deal, presenter.solved ? '' : session.record.moves),
    );
    session.listeners.add(function noteOnce() {
      if (!presenter.solved) return;
      session.listeners.delete(noteOnce);
      void noteSolved(controller.saves, preferences, puzzle.deal);
    });
    return presenter;
  }

  private play(number: number): void {
    this.number = number;
    this.present(this.begin());
    this.services.announcer.announce(this.heading);
  }

  protected renderPanel(): TemplateResult {
    const { say, number } = this;
    const { solved, remark, prompt } = this.presenter;
    const { text, detail } = remark ?? prompt;
    const list = { label: say('puzzle.all'), run: () => this.dialogs.back() };
    const next: Button =
      solved && number < PUZZLE_COUNT
        ? { label: say('puzzle.next'), main: true, run: () => this.play(number + 1) }
        : {
            label: say('puzzle.again'),
            disabled: !this.presenter.session.canUndo,
            run: () => this.presenter.session.seek(0),
          };
    return html`${this.renderWords(text, detail)} ${buttons(list, ...this.undoAndHint, next)}`;
  }
}

export const puzzleDialog = defineDialog('puzzle', PuzzleDialog);
