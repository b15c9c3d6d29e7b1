import { DRAW, STOCK } from '../../../../core/rules.ts';
import { token } from '../../../../i18n/inline.ts';
import type { Change } from '../../../../play/session.ts';
import type { Message } from '../../../../ui/message.ts';
import type { Hint, PresenterServices } from '../../../../ui/presenter.ts';
import { playCue } from '../../../../ui/services/cues.ts';
import type { Intent } from '../../../../ui/table/gestures.ts';
import type { SolitaireSession } from '../../play/session.ts';
import type { SolitaireSettings } from '../../play/settings.ts';
import { SolitaireInput } from '../../ui/input.ts';
import { PracticePresenter } from '../../ui/practice.ts';
import { isMet, wayTo, type Lesson } from './lessons.ts';
import { lessonsWords } from './words.ts';
import { phraseOf } from '../../ui/wording.ts';

/** Keeps the player to the lesson's task. */
class LessonInput extends SolitaireInput {
  constructor(private readonly presenter: LessonPresenter) {
    super(presenter.session, presenter, () => false);
  }

  override attempt(intent: Intent): void {
    const { presenter } = this;
    if (presenter.solved) return;
    // Only where burying a card is the point may the player try it.
    const turns = intent.from === STOCK && presenter.lesson.name !== 'bury';
    if (presenter.buried || turns) presenter.refuse('offTask', intent.from, intent.from);
    else super.attempt(intent);
  }

  override undo(): void {
    if (this.presenter.canUndo) super.undo();
  }
}

export class LessonPresenter extends PracticePresenter {
  override readonly input: SolitaireInput = new LessonInput(this);
  private readonly tell = this.words.speaker(lessonsWords);

  constructor(
    session: SolitaireSession,
    services: PresenterServices<SolitaireSettings>,
    readonly lesson: Lesson,
  ) {
    super(session, services);
  }

  get solved(): boolean {
    return isMet(this.lesson, this.session.log.state);
  }

  get buried(): boolean {
    return this.session.log.step.move === DRAW;
  }

  override get canUndo(): boolean {
    return !this.solved && super.canUndo;
  }

  override get canHint(): boolean {
    return !this.solved;
  }

  override hint(): Promise<Hint> {
    const { state } = this.session.log;
    const hint = this.buried ? undefined : wayTo(this.lesson, state)?.[0];
    const text = hint
      ? this.tell('lesson.hint', { move: phraseOf(this.words, state, hint) })
      : this.tell('lesson.closed');
    this.show({ text, marks: { hint } });
    return Promise.resolve({ move: hint ?? null, verdict: 'unknown' });
  }

  protected override get situation(): Message {
    const { tell, cards } = this;
    const { name } = this.lesson;
    return this.solved
      ? { text: tell('lesson.done'), detail: tell(`lesson.${name}.moral`, cards) }
      : { text: tell(`lesson.${name}.task`, cards), detail: tell(`lesson.${name}.rule`, cards) };
  }

  protected override changed(change: Change): void {
    super.changed(change);
    if (change === 'undo' || change === 'state') return;
    if (this.solved) {
      this.announceSituation();
      playCue('won', this.services.preferences.values);
    } else if (this.buried) this.show({ text: this.tell('lesson.buried', this.cards) });
    else if (!wayTo(this.lesson, this.session.log.state))
      this.show({ text: this.tell('lesson.closed') });
  }

  protected override explain(reason: string, move: string): string {
    if (reason !== 'offTask') return super.explain(reason, move);
    return this.buried ? this.tell('lesson.buried', this.cards) : this.tell('lesson.noStock');
  }

  /** The goal's cards, as the lesson's texts name them. One that must go home comes first. */
  private get cards(): Record<'first' | 'second' | 'third', string> {
    const { goal, home } = this.lesson;
    const [first, second = '', third = ''] = (home === undefined ? goal : [home, ...goal]).map(
      token,
    );
    return { first, second, third };
  }
}
