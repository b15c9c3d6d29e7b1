import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { DRAW, STOCK } from '../../../core/rules.ts';
import { token } from '../../../i18n/inline.ts';
import { lessonsWords } from '../../../i18n/en/lessons.ts';
import { defineDialog } from '../../../ui/dialogs/dialog.ts';
import { playCue } from '../../../ui/services/feedback.ts';
import type { Intent } from '../../../ui/table/kc-table.ts';
import { PracticeDialog } from '../practice/practice-dialog.ts';
import { SOLITAIRE } from '../rules/record.ts';
import { phraseOf } from '../ui/advice.ts';
import { LESSONS, isMet, wayTo, type Lesson } from './lessons.ts';

class LessonsDialog extends PracticeDialog {
  static override styles = [
    PracticeDialog.styles,
    css`
      :host(:not([low])) .says {
        font-size: var(--body);
      }
    `,
  ];

  @state() private place = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    const { lessonsPassed } = this.preferences.values;
    this.place = lessonsPassed in LESSONS ? lessonsPassed : 0;
    this.setUp(this.lesson);
  }

  private get say() {
    return this.words.speaker(lessonsWords);
  }

  private get lesson(): Lesson {
    return LESSONS[this.place];
  }

  /** The goal's cards, as the lesson's texts name them. */
  private get cards(): Record<'first' | 'second' | 'third', string> {
    const [first, second = '', third = ''] = this.lesson.goal.map(token);
    return { first, second, third };
  }

  protected get heading(): string {
    const { say } = this;
    const title = say(`lesson.${this.lesson.name}`);
    return say('lesson.heading', { number: this.place + 1, count: LESSONS.length, title });
  }

  protected get solved(): boolean {
    return isMet(this.lesson, this.log.state);
  }

  private get buried(): boolean {
    return this.log.step.move === DRAW;
  }

  protected override attempt(intent: Intent): void {
    if (this.solved) return;
    if (this.buried) return this.refuse(intent.from, this.say('lesson.buried', this.cards));
    // Only where burying a card is the point may the player try it.
    if (intent.from === STOCK && this.lesson.name !== 'bury')
      return this.refuse(STOCK, this.say('lesson.noStock'));
    super.attempt(intent);
  }

  protected moved(): void {
    const { lesson, log, say } = this;
    if (this.solved) playCue('won', this.preferences.values);
    else if (this.buried) this.remark = { text: say('lesson.buried', this.cards) };
    else if (!wayTo(lesson, log.state)) this.remark = { text: say('lesson.closed') };
  }

  protected hint(): void {
    const { words, say } = this;
    const { state } = this.log;
    const hint = this.buried ? undefined : wayTo(this.lesson, state)?.[0];
    const text = hint
      ? say('lesson.hint', { move: phraseOf(words, state, hint) })
      : say('lesson.closed');
    this.remark = { text, hint };
  }

  private next(): void {
    const { controller, preferences } = this;
    if (this.place < LESSONS.length - 1) {
      preferences.change({ lessonsPassed: ++this.place });
      return this.setUp(this.lesson);
    }
    // The pointers would only say it all again.
    preferences.change({ solitaireToured: true, lessonsPassed: 0 });
    controller.notePlayed(SOLITAIRE);
    this.leave(() => controller.open(SOLITAIRE));
  }

  protected renderBody(): TemplateResult {
    const { say, solved, lesson, cards, remark } = this;
    const last = this.place === LESSONS.length - 1;
    const onward = say(last ? 'lesson.play' : solved ? 'lesson.next' : 'lesson.skip');
    const task = say(`lesson.${lesson.name}.task`, cards);
    const [lead, rest] = solved
      ? [say('lesson.done'), say(`lesson.${lesson.name}.moral`, cards)]
      : [task, remark?.text ?? say(`lesson.${lesson.name}.rule`, cards)];
    return this.renderPractice(html`<b>${this.rich(lead)}</b> ${this.rich(rest)}`, [
      this.undoButton,
      this.hintButton,
      { label: onward, main: solved, run: () => this.next() },
    ]);
  }
}

export const create = defineDialog('lessons', LessonsDialog);
