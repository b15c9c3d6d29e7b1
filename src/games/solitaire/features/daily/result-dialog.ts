import { css, html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { today } from '../../../../core/dates.ts';
import { Dialog, defineDialog } from '../../../../ui/dialogs/dialog.ts';
import { fieldStyles } from '../../../../ui/dialogs/fields.ts';
import { LinkField } from '../../../../ui/dialogs/link-field.ts';
import { dailyDeal } from '../../rules/daily-deals.ts';
import { dealSolitaire } from '../../rules/rules.ts';
import type { SolitaireJobs } from '../../search/jobs.ts';
import type { Searcher } from '../../../../worker/searcher.ts';
import { readCalendar, streaksOf } from './calendar.ts';
import { dailyLabels } from './labels.ts';
import { gamesOfDate } from './play.ts';
import { resultText, type DailyResult } from './result-text.ts';

/** Shares how a date's deal was first won. */
class ResultDialog extends Dialog {
  static override styles = [
    Dialog.styles,
    fieldStyles,
    css`
      .lines {
        min-height: calc(5.6em + 20px);
        padding: 10px 14px;
        border-radius: 10px;
        background: var(--tint);
        white-space: pre-line;
      }
    `,
  ];

  date = today();
  @state() private shown?: DailyResult;
  private readonly linkField = new LinkField(this, () => this.dismiss());

  protected get heading(): string {
    return this.words.speaker(dailyLabels)('daily.share');
  }

  override firstUpdated(): void {
    super.firstUpdated();
    this.read().catch(this.services.faults.caught);
  }

  private async read(): Promise<void> {
    const { date, controller } = this;
    const searcher = controller.searcher as Searcher<SolitaireJobs>;
    const [games, calendar, solved] = await Promise.all([
      gamesOfDate(controller.saves, date),
      readCalendar(controller.saves),
      searcher.run('solve', dealSolitaire(dailyDeal(date)), new AbortController().signal),
    ]);
    const wins = games.flatMap(({ result }) => (result?.status === 'won' ? result : []));
    const [result] = wins.sort((one, other) => one.at - other.at);
    const par = solved?.verdict === 'won' ? solved.moves.length : undefined;
    this.shown = result && { date, result, par, streak: streaksOf(calendar, today()).current };
  }

  protected renderBody(): unknown {
    const { words, shown, date } = this;
    const text = shown ? resultText(words, shown) : words.say('thinking');
    const link = new URL(`?deal=${dailyDeal(date)}`, location.href).href;
    return html`<p class="lines" role="status">${text}</p>
      ${shown ? this.linkField.render(words, link, words.say('title'), text) : nothing}`;
  }
}

export const resultDialog = defineDialog('daily-result', ResultDialog);
