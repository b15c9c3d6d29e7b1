import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import type { Preferences } from '../../../play/preferences.ts';
import { preferencesContext } from '../../../ui/contexts.ts';
import { GRADE_CHOICES, MODES, type SolitaireSettings } from '../play/settings.ts';
import { SOLITAIRE } from '../rules/record.ts';
import { solitaireWords } from '../../../i18n/en/solitaire.ts';
import { DealPicker } from '../../../ui/dialogs/deal-picker.ts';
import { segments } from '../../../ui/dialogs/fields.ts';
import { defineDialog } from '../../../ui/dialogs/dialog.ts';

class NewDealDialog extends DealPicker {
  @consume({ context: preferencesContext }) private preferences!: Preferences<SolitaireSettings>;
  protected readonly game = SOLITAIRE;

  protected get heading(): string {
    return this.words.speaker(solitaireWords)('new.heading');
  }

  protected playDeal(deal: number): void {
    const { controller } = this;
    const { session } = controller;
    const finished = session?.details.deal === deal && session.status !== 'playing';
    this.leave(() => (finished ? controller.replay() : controller.open(this.game, deal)));
  }

  protected renderBody(): TemplateResult {
    const { words, preferences, controller } = this;
    const say = words.speaker(solitaireWords);
    const { mode, grade } = preferences.values;
    const grades = segments(
      say('new.grade'),
      GRADE_CHOICES,
      grade,
      (choice) => say(`grade.${choice}`),
      (choice) => preferences.change({ grade: choice }),
    );
    return html`
      ${segments(
        say('new.mode'),
        MODES,
        mode,
        (choice) => say(`new.${choice}`),
        (choice) => preferences.change({ mode: choice }),
      )}
      ${mode === 'winnable' ? grades : nothing}
      <p class="soft">${say(`new.about.${mode === 'random' ? mode : grade}`)}</p>
      <div class="buttons">
        <button
          class="button main"
          data-first
          @click=${() => this.leave(() => controller.newDeal())}
        >
          ${say('newDeal')}
        </button>
        <button class="button" @click=${() => this.leave(() => controller.replay())}>
          ${say('replay')}
        </button>
      </div>
      ${this.renderPicker()}
    `;
  }
}

export const create = defineDialog('new-deal', NewDealDialog);
