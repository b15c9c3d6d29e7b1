import { html, type TemplateResult } from 'lit';
import { GRADE_CHOICES, type SolitaireSettings } from '../../play/settings.ts';
import { SOLITAIRE, isSolitaire } from '../../rules/record.ts';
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
    if (!isSolitaire(onTable) || onTable.deal !== deal || onTable.shared)
      return this.leave(() => controller.open(this.game, deal));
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
    const chosen = mode === 'random' ? mode : grade;
    const newDeal = (): void => this.leave(() => controller.newDeal());
    return html`
      ${segments(
        say('new.mode'),
        [...GRADE_CHOICES, 'random' as const],
        chosen,
        (choice) =>
          say(
            choice === 'random'
              ? 'new.random'
              : choice === 'any'
                ? 'new.winnable'
                : `grade.${choice}`,
          ),
        (choice) =>
          preferences.change(
            choice === 'random' ? { mode: choice } : { mode: 'winnable', grade: choice },
          ),
      )}
      <p class="soft">${say(`new.about.${chosen}`)}</p>
      ${buttons({ label: say('newDeal'), main: true, first: true, run: newDeal }, { label: say('replay'), run: () => this.leave(() => controller.replay()) })}
      ${this.renderPicker()}
    `;
  }
}

export const newDealDialog = defineDialog('new-deal', NewDealDialog);
