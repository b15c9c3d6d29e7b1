import { html, nothing, type TemplateResult } from 'lit';
import { CHOICES } from '../../../storage/settings.ts';
import { solitaireWords } from '../../../i18n/en/solitaire.ts';
import { DealPicker } from '../../../ui/dialogs/deal-picker.ts';
import { segments } from '../../../ui/dialogs/fields.ts';
import { definePanel } from '../../../ui/dialogs/dialog.ts';

export const newDealWords = {
  'new.heading': 'New game',
  'new.mode': 'Deals',
  'new.winnable': 'Winnable',
  'new.random': 'Random',
  'new.grade': 'Grade',
  'new.about.easy': 'Simple, tidy play wins these.',
  'new.about.medium': 'Careful play wins these without knowing what the stock holds.',
  'new.about.hard': 'Only the solver has won these, and it sees the stock. Expect to undo.',
  'new.about.any': 'Any deal that the solver has played to a win.',
  'new.about.random': 'Any of the 999,999 deals. A few cannot be won.',
};

class NewDealPanel extends DealPicker {
  protected readonly game = 'solitaire';

  protected get heading(): string {
    return this.room.speaker(newDealWords)('new.heading');
  }

  protected playDeal(deal: number): void {
    const { dealer, presenter } = this.room;
    const finished =
      presenter?.session.facts.deal === deal && presenter.session.status !== 'playing';
    this.leave(() => (finished ? dealer.replay() : dealer.open(this.game, deal)));
  }

  protected renderBody(): TemplateResult {
    const { room } = this;
    const say = room.speaker({ ...solitaireWords, ...newDealWords });
    const { mode, grade } = room.settings;
    const grades = segments(
      say('new.grade'),
      CHOICES.grade,
      grade,
      (choice) => say(`grade.${choice}`),
      (choice) => room.change({ grade: choice }),
    );
    return html`
      ${segments(
        say('new.mode'),
        CHOICES.mode,
        mode,
        (choice) => say(`new.${choice}`),
        (choice) => room.change({ mode: choice }),
      )}
      ${mode === 'winnable' ? grades : nothing}
      <p class="soft">${say(`new.about.${mode === 'random' ? mode : grade}`)}</p>
      <div class="buttons">
        <button
          class="button main"
          data-first
          @click=${() => this.leave(() => room.dealer.newDeal())}
        >
          ${say('newDeal')}
        </button>
        <button class="button" @click=${() => this.leave(() => room.dealer.replay())}>
          ${say('replay')}
        </button>
      </div>
      ${this.renderPicker()}
    `;
  }
}

export const create = definePanel('new-deal', NewDealPanel);
