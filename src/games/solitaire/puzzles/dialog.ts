import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { coachWords } from '../../../i18n/en/coach.ts';
import { puzzlesWords } from '../../../i18n/en/puzzles.ts';
import { solitaireWords } from '../../../i18n/en/solitaire.ts';
import { token } from '../../../i18n/inline.ts';
import { wait } from '../../../play/wait.ts';
import { defineDialog, type Dialog } from '../../../ui/dialogs/dialog.ts';
import { playCue } from '../../../ui/services/feedback.ts';
import type { Searcher } from '../../../worker/searcher.ts';
import { Adviser } from '../play/adviser.ts';
import { PracticeDialog, type Button } from '../practice/practice-dialog.ts';
import { finishingMoves, isWon } from '../rules/rules.ts';
import type { SolitaireJobs } from '../search/jobs.ts';
import { phraseOf, reasonOf } from '../ui/advice.ts';
import { noteSolved } from './progress.ts';
import { PUZZLE_COUNT, gradeOfPuzzle, puzzleAt } from './puzzles.ts';

class PuzzleDialog extends PracticeDialog {
  static override styles = [
    PracticeDialog.styles,
    css`
      .waste {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        gap: 3px;
        margin: 0 0 4px;
        line-height: 1.25;
      }
      .gone {
        visibility: hidden;
      }
      :host .says {
        height: 2.8em;
      }
      :host([sideways]) .says {
        height: 4.2em;
      }
    `,
  ];

  parent?: Dialog;
  @state() private number = 1;
  private adviser?: Adviser;

  begin(number: number): void {
    this.number = number;
    this.setUp(puzzleAt(number));
  }

  private get say() {
    return this.words.speaker({ ...solitaireWords, ...coachWords, ...puzzlesWords });
  }

  private get searcher(): Searcher<SolitaireJobs> {
    return this.controller.searcher;
  }

  protected get heading(): string {
    const { number, say } = this;
    return say('puzzle.heading', { number, grade: say(`grade.${gradeOfPuzzle(number)}`) });
  }

  protected get solved(): boolean {
    return isWon(this.log.state) || finishingMoves(this.log.state).length > 0;
  }

  protected moved(): void {
    if (!this.solved) return void this.lookForLoss();
    void noteSolved(this.controller.saves, this.preferences, this.deal);
    void this.finish();
  }

  protected async hint(): Promise<void> {
    const { words, say } = this;
    const { state } = this.log;
    this.adviser ??= new Adviser(this.searcher, true);
    const advice = await this.adviser.advise(state, this.positionSignal);
    if (!advice) return;
    const { verdict, line } = advice;
    if (verdict !== 'won') {
      this.remark = { text: say(`puzzle.${verdict}`) };
      return;
    }
    const move = say('hint.won', { move: phraseOf(words, state, line[0]) });
    this.remark = { text: `${move} ${reasonOf(words, state, line)}`, hint: line[0] };
  }

  private async lookForLoss(): Promise<void> {
    if (await this.searcher.run('isStuck', this.log.state, this.positionSignal))
      this.remark = { text: this.say('puzzle.lost') };
  }

  private async finish(): Promise<void> {
    for (const move of finishingMoves(this.log.state)) {
      if (!(await wait(this.preferences.pace('finish'), this.positionSignal))) return;
      this.moveTo(this.log.replay([move]).log);
    }
    playCue('won', this.preferences.values);
  }

  /** The table shows only the waste's last few. A card that has left keeps its room, so nothing moves. */
  private renderWaste(): TemplateResult {
    const { log } = this;
    const cards = log
      .seek(0)
      .state.t.map(
        (card) =>
          html`<span class=${log.state.t.includes(card) ? '' : 'gone'}>
            ${this.rich(token(card))}
          </span>`,
      );
    return html`<p class="waste">${this.say('puzzle.waste')} ${cards}</p>`;
  }

  protected renderBody(): TemplateResult {
    const { say, solved, number } = this;
    const list = { label: say('puzzle.all'), run: () => this.dialogs.back() };
    const onward: Button =
      solved && number < PUZZLE_COUNT
        ? { label: say('puzzle.next'), main: true, run: () => this.begin(number + 1) }
        : {
            label: say('puzzle.again'),
            disabled: !this.log.canUndo,
            run: () => this.begin(number),
          };
    const says = solved
      ? html`<b>${say('puzzle.solved')}</b>`
      : this.rich(this.remark?.text ?? say('puzzle.task'));
    const buttons = [list, this.undoButton, this.hintButton, onward];
    return this.renderPractice(says, buttons, this.renderWaste());
  }
}

const create = defineDialog('puzzle', PuzzleDialog);

/** `list` is the dialog to go back to. */
export function puzzleDialog(number: number, list: Dialog): Dialog {
  const dialog = Object.assign(create(), { parent: list });
  dialog.begin(number);
  return dialog;
}
