import { html, type TemplateResult } from 'lit';
import { buttons } from '../../../../ui/buttons.ts';
import { defineDialog } from '../../../../ui/dialogs/dialog.ts';
import { TableDialog } from '../../../../ui/dialogs/table-dialog.ts';
import type { SolitaireSettings } from '../../play/settings.ts';
import type { Position } from '../../rules/position-code.ts';
import type { Suggestion } from '../../ui/hints.ts';
import { PracticePresenter, practiceSession } from '../../ui/practice.ts';
import { reviewWords } from './words.ts';

/** Plays on from a moment of a game that is over, and leaves that game as it was. */
class TryDialog extends TableDialog<PracticePresenter, SolitaireSettings> {
  position!: Position;
  suggestion!: Suggestion;

  protected get heading(): string {
    return this.words.speaker(reviewWords)('review.trying', { deal: this.position.deal });
  }

  protected begin(): PracticePresenter {
    const session = practiceSession(this.position, this.sessionServices);
    const presenter = new PracticePresenter(session, this.presenterServices);
    presenter.suggest(this.suggestion);
    return presenter;
  }

  protected renderPanel(): TemplateResult {
    const { remark, prompt } = this.presenter;
    const { text, detail } = remark ?? prompt;
    const label = this.words.speaker(reviewWords)('review.return');
    return html`${this.renderWords(text, detail)}
    ${buttons(...this.undoAndHint, { label, run: () => this.dialogs.back() })}`;
  }
}

export const tryDialog = defineDialog('try', TryDialog);
