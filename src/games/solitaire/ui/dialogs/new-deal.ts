import { html, nothing, type TemplateResult } from 'lit';
import { GRADE_CHOICES, MODES, type SolitaireSettings } from '../../play/settings.ts';
import { SOLITAIRE } from '../../rules/record.ts';
import { isUnfinished } from '../../../../core/stage.ts';
import { confirmation } from '../../../../ui/dialogs/confirm.ts';
import { solitaireDialogWords } from './words.ts';
import { solitaireWords } from '../../words.ts';
import { DealPicker } from '../../../../ui/dialogs/deal-picker.ts';
import { segments } from '../../../../ui/dialogs/fields.ts';
import { defineDialog } from '../../../../ui/dialogs/dialog.ts';

const WORDS = { ...solitaireWords, ...solitaireDialogWords };

class NewDealDialog extends DealPicker<SolitaireSettings> {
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

export const newDealDialog = defineDialog('new-deal', NewDealDialog);
