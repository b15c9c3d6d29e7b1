import { css, html, type TemplateResult } from 'lit';
import { defineDialog } from '../../../../ui/dialogs/dialog.ts';
import { TableDialog } from '../../../../ui/dialogs/table-dialog.ts';
import type { SolitaireSettings } from '../../play/settings.ts';
import { SOLITAIRE } from '../../rules/record.ts';
import { practiceSession } from '../../ui/practice.ts';
import { LESSONS } from './lessons.ts';
import { LessonPresenter } from './presenter.ts';
import { lessonsWords } from './words.ts';
import { buttons } from '../../../../ui/buttons.ts';

class LessonsDialog extends TableDialog<
  LessonPresenter,
  SolitaireSettings & { lessonsPassed: number }
> {
  static override styles = [
    TableDialog.styles,
    css`
      :host(:not([low])) .says {
        font-size: var(--body);
      }
    `,
  ];

  private get place(): number {
    return LESSONS.indexOf(this.presenter.lesson);
  }

  protected get heading(): string {
    const say = this.words.speaker(lessonsWords);
    const title = say(`lesson.${this.presenter.lesson.name}`);
    return say('lesson.heading', { number: this.place + 1, count: LESSONS.length, title });
  }

  protected begin(): LessonPresenter {
    const lesson = LESSONS[this.preferences.values.lessonsPassed] ?? LESSONS[0];
    const session = practiceSession(lesson, this.sessionServices);
    return new LessonPresenter(session, this.presenterServices, lesson);
  }

  private next(): void {
    const { controller, preferences, place } = this;
    if (place < LESSONS.length - 1) {
      preferences.change({ lessonsPassed: place + 1 });
      this.present(this.begin());
      return this.presenter.announceSituation();
    }
    // The tips would only say it all again.
    preferences.change({ solitaireToured: true, lessonsPassed: 0 });
    controller.notePlayed(SOLITAIRE);
    this.leave(() => controller.open(SOLITAIRE));
  }

  protected renderPanel(): TemplateResult {
    const say = this.words.speaker(lessonsWords);
    const { solved, prompt, remark } = this.presenter;
    const last = this.place === LESSONS.length - 1;
    const label = say(last ? 'lesson.play' : solved ? 'lesson.next' : 'lesson.skip');
    return html`${this.renderWords(prompt.text, remark?.text ?? prompt.detail)}
    ${buttons(...this.undoAndHint, { label, main: solved, run: () => this.next() })}`;
  }
}

export const lessonsDialog = defineDialog('lessons', LessonsDialog);
