import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import type { Preferences } from '../../../play/preferences.ts';
import { preferencesContext } from '../../../ui/contexts.ts';
import { GRADE_CHOICES, MODES, type SolitaireSettings } from '../play/settings.ts';
import { SOLITAIRE } from '../rules/record.ts';
import { isUnfinished } from '../../../core/life.ts';
import { confirmation } from '../../../ui/dialogs/confirm.ts';
import { newDealWords } from '../../../i18n/en/new-deal.ts';
import { solitaireWords } from '../../../i18n/en/solitaire.ts';
import { DealPicker } from '../../../ui/dialogs/deal-picker.ts';
import { segments } from '../../../ui/dialogs/fields.ts';
import { defineDialog } from '../../../ui/dialogs/dialog.ts';

const WORDS = { ...solitaireWords, ...newDealWords };

class NewDealDialog extends DealPicker {
  @consume({ context: preferencesContext }) private preferences!: Preferences<SolitaireSettings>;
  protected readonly game = SOLITAIRE;

  protected get heading(): string {
    return this.words.speaker(WORDS)('new.heading');
  }

  protected playDeal(deal: number): void {
    const { controller, words } = this;
    const onTable = controller.session?.record;
    if (onTable?.deal !== deal) return this.leave(() => controller.open(this.game, deal));
    if (!isUnfinished(onTable)) return this.leave(() => controller.replay());
    const say = words.speaker(WORDS);
    const question = {
      heading: say('new.same.heading', { deal }),
      text: say('new.same.text'),
      yes: { label: say('new.same.again'), run: () => controller.replay() },
      no: say('new.same.goOn'),
    };
    void this.dialogs.open(confirmation(question));
  }

  protected renderBody(): TemplateResult {
    const { words, preferences, controller } = this;
    const say = words.speaker(WORDS);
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
