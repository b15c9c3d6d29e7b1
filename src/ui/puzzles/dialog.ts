import { css, html, type TemplateResult } from 'lit';
import { buttons, type Button } from '../buttons.ts';
import { defineDialog } from '../dialogs/dialog.ts';
import { TableDialog } from '../dialogs/table-dialog.ts';
import type { Progress } from './progress.ts';
import type { PuzzlePresenter, PuzzleSet } from './set.ts';
import { puzzleScreenWords } from './words.ts';

class PuzzleDialog extends TableDialog<PuzzlePresenter> {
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

  private readonly say = this.speaker(puzzleScreenWords);
  set!: PuzzleSet;
  progress!: Progress;
  number = 1;

  protected get heading(): string {
    const { number, set, words } = this;
    return this.say('puzzle.heading', { number, grade: set.gradeOf(number, words) });
  }

  protected begin(): PuzzlePresenter {
    const { set, progress, number } = this;
    const deal = set.dealOf(number);
    const played = progress.begun[deal] ?? '';
    const presenter = set.present(number, played, this.sessionServices, this.presenterServices);
    const { session } = presenter;
    session.listeners.add(() =>
      progress.noteBegun(deal, presenter.solved ? '' : session.record.moves),
    );
    session.listeners.add(function noteOnce() {
      if (!presenter.solved) return;
      session.listeners.delete(noteOnce);
      void progress.noteSolved(deal);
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
      solved && number < this.set.count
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
