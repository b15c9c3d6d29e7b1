import { css, html, type TemplateResult } from 'lit';
import { itemAt } from '../../../../core/arrays.ts';
import { defineDialog } from '../../../../ui/dialogs/dialog.ts';
import { TableDialog } from '../../../../ui/dialogs/table-dialog.ts';
import type { SolitaireSettings } from '../../play/settings.ts';
import { SOLITAIRE } from '../../rules/record.ts';
import { practiceSession } from '../../ui/practice.ts';
import { COURSE, LESSONS } from './lessons.ts';
import { LessonPresenter } from './presenter.ts';
import { lessonTitles, type LessonName } from './titles.ts';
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

  /** One lesson by itself, which leaves the player's place in the course as it is. */
  only?: LessonName;

  private get place(): number {
    return COURSE.indexOf(this.presenter.lesson);
  }

  protected get heading(): string {
    const say = this.words.speaker(lessonsWords);
    const title = this.words.speaker(lessonTitles)(`lesson.${this.presenter.lesson.name}`);
    if (this.only) return title;
    return say('lesson.heading', { number: this.place + 1, count: COURSE.length, title });
  }

  protected begin(): LessonPresenter {
    const lesson =
      LESSONS.find(({ name }) => name === this.only) ??
      itemAt(COURSE, this.preferences.values.lessonsPassed) ??
      COURSE[0];
    const session = practiceSession(lesson, this.sessionServices);
    return new LessonPresenter(session, this.presenterServices, lesson);
  }

  private next(): void {
    const { controller, preferences, place } = this;
    if (this.only) return this.dialogs.back();
    if (place < COURSE.length - 1) {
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
    const last = this.place === COURSE.length - 1;
    const onward = last ? 'lesson.play' : solved ? 'lesson.next' : 'lesson.skip';
    const label = say(this.only ? 'lesson.leave' : onward);
    return html`${this.renderWords(prompt.text, remark?.text ?? prompt.detail)}
    ${buttons(...this.undoAndHint, { label, main: solved, run: () => this.next() })}`;
  }
}

export const lessonsDialog = defineDialog('lessons', LessonsDialog);
