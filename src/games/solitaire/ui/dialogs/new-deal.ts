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
import { buttons } from '../../../../ui/buttons.ts';

class NewDealDialog extends DealPicker<SolitaireSettings> {
  private readonly say = this.speaker({ ...solitaireWords, ...solitaireDialogWords });
  protected readonly game = SOLITAIRE;

  protected get heading(): string {
    return this.say('new.heading');
  }

  protected playDeal(deal: number): void {
    const { controller, say } = this;
    const onTable = controller.session?.record;
    if (onTable?.deal !== deal) return this.leave(() => controller.open(this.game, deal));
    if (!isUnfinished(onTable)) return this.leave(() => controller.replay());
    const question = {
      heading: say('new.same.heading', { deal }),
      text: say('new.same.text'),
      yes: { label: say('new.same.again'), run: () => controller.replay() },
      no: say('new.same.goOn'),
    };
    void this.dialogs.open(confirmation(question));
  }

  protected renderBody(): TemplateResult {
    const { preferences, controller, say } = this;
    const { mode, grade } = preferences.values;
    const grades = segments(
      say('new.grade'),
      GRADE_CHOICES,
      grade,
      (choice) => say(`grade.${choice}`),
      (choice) => preferences.change({ grade: choice }),
    );
    const newDeal = (): void => this.leave(() => controller.newDeal());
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
      ${buttons({ label: say('newDeal'), main: true, first: true, run: newDeal }, { label: say('replay'), run: () => this.leave(() => controller.replay()) })}
      ${this.renderPicker()}
    `;
  }
}

export const newDealDialog = defineDialog('new-deal', NewDealDialog);
