import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { dailyWords } from './words.ts';
import { icon, ICONS } from '../../../../ui/icons.ts';
import { Dialog, defineDialog } from '../../../../ui/dialogs/dialog.ts';
import { dailyLabels } from './labels.ts';
import { playDaily, unfinishedDaily } from './play.ts';
import { resultDialog } from './result-dialog.ts';
import { FIRST_DATE } from '../../rules/daily-deals.ts';
import { addDays, today } from '../../../../core/dates.ts';
import { WEEK, weekdayOf } from './week.ts';
import { calendarOf, isInStreak, readCalendar, streaksOf, type Calendar } from './calendar.ts';
import { buttons } from '../../../../ui/buttons.ts';
import { tileStyles, tiles } from '../../../../ui/tiles.ts';
import { legend, legendStyles } from '../../../../ui/dialogs/legend.ts';

const ARROW_DAYS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WEEK,
  ArrowDown: WEEK,
};
const CHEVRONS = { earlier: ICONS.previous, later: ICONS.next };

const DAY = { dateStyle: 'full' } as const;
const MONTH = { month: 'long', year: 'numeric' } as const;
const WEEKDAY = { weekday: 'narrow' } as const;

const monthOf = (date: string): string => `${date.slice(0, -2)}01`;

class DailyDialog extends Dialog {
  static override styles = [
    Dialog.styles,
    tileStyles,
    legendStyles,
    css`
      .month {
        display: flex;
        align-items: center;
        margin-top: 4px;
      }
      h3 {
        flex: 1;
        margin: 0;
        text-align: center;
      }
      .days {
        display: grid;
        grid-template-columns: repeat(7, minmax(0, 1fr));
        gap: 2px;
        place-items: center;
      }
      .days button {
        width: 100%;
        min-width: 0;
        max-width: 44px;
        min-height: 0;
        aspect-ratio: 1;
        border-radius: 50%;
      }
      .days .won {
        color: var(--paper);
        font-weight: 700;
      }
      .aided {
        background: #1fa87433;
        box-shadow: inset 0 0 0 3px var(--win);
      }
      .late {
        box-shadow: inset 0 0 0 1px var(--win);
      }
      .days .begun,
      .legend .begun {
        border: 1px dashed var(--soft);
      }
      .legend i {
        border-radius: 50%;
      }
      [aria-current] {
        font-weight: 700;
        text-decoration: underline 2px;
        text-underline-offset: 3px;
      }
      :disabled {
        opacity: 0.4;
        cursor: default;
      }
      :host([wide][low]) {
        --width: 680px;
      }
      :host([wide][low]) .body {
        display: grid;
        grid-template: auto auto 1fr / 1fr 270px;
        column-gap: 24px;
        padding-block: 0 10px;
      }
      :host([wide][low]) .calendar {
        grid-area: 1 / 2 / 4;
      }
    `,
  ];

  private readonly say = this.speaker({ ...dailyWords, ...dailyLabels });
  @state() private calendar?: Calendar;
  @state() private goesOn = false;
  /** The day that holds the calendar's one tab stop. Its month is the one shown. */
  @state() private chosen = today();

  protected get heading(): string {
    return this.say('daily.heading');
  }

  override firstUpdated(): void {
    super.firstUpdated();
    const { saves } = this.controller;
    void Promise.all([readCalendar(saves), unfinishedDaily(saves, today())]).then(
      ([calendar, unfinished]) => Object.assign(this, { calendar, goesOn: Boolean(unfinished) }),
    );
  }

  private play(date: string): void {
    this.leave(() => playDaily(this.services, date));
  }

  private offers(date: string): boolean {
    return date === today() || (date >= FIRST_DATE && date < today());
  }

  private async onArrow(event: KeyboardEvent): Promise<void> {
    const days = ARROW_DAYS[event.key];
    if (!days || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const date = addDays(this.chosen, days);
    if (this.offers(date)) this.chosen = date;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.days [tabindex="0"]')?.focus();
  }

  private renderDay(date: string): TemplateResult {
    const { say } = this;
    const exact = this.calendar?.marks.get(date);
    const mark = exact === 'begunLate' ? 'begun' : exact;
    const name = this.words.date(date, DAY);
    const offered = this.offers(date);
    return html`<button
      class=${mark ?? ''}
      aria-label=${offered ? say('daily.day', { date: name, mark: say(`daily.${mark ?? 'none'}`) }) : name}
      aria-current=${date === today() ? 'date' : nothing}
      tabindex=${date === this.chosen ? 0 : -1}
      ?disabled=${!offered}
      @keydown=${this.onArrow}
      @click=${() => this.play(date)}
    >
      ${Number(date.slice(-2))}
    </button>`;
  }

  private renderMonth(): TemplateResult {
    const { say } = this;
    const month = monthOf(this.chosen);
    const [earlier, later] = [monthOf(addDays(month, -1)), monthOf(addDays(month, 31))];
    const turn = (way: keyof typeof CHEVRONS, to: string): TemplateResult =>
      html`<button
        aria-label=${say(`daily.${way}`)}
        aria-disabled=${this.offers(to) ? nothing : 'true'}
        @click=${() => this.offers(to) && (this.chosen = to)}
      >
        ${icon(CHEVRONS[way])}
      </button>`;
    const blanks = weekdayOf(month);
    const cells = Array.from({ length: blanks + 31 }, (_, cell) => addDays(month, cell - blanks));
    return html`<div class="month">
        ${turn('earlier', earlier)}
        <h3 id="month" aria-live="polite">${this.words.date(month, MONTH)}</h3>
        ${turn('later', later)}
      </div>
      <div class="days" role="group" aria-labelledby="month">
        ${cells
          .slice(0, WEEK)
          .map((date) => html`<small aria-hidden="true">${this.words.date(date, WEEKDAY)}</small>`)}
        ${cells
          .filter((date) => date < later)
          .map((date) => (date < month ? html`<span></span>` : this.renderDay(date)))}
      </div>`;
  }

  protected renderBody(): TemplateResult {
    const { say } = this;
    const calendar: Calendar = this.calendar ?? calendarOf([]);
    const { current, longest, hangsOnYesterday } = streaksOf(calendar, today());
    const won = [...calendar.marks.values()].filter((mark) => !mark.startsWith('begun')).length;
    const figure = (count: number): string => (this.calendar ? this.words.number(count) : '–');
    const mark = calendar.marks.get(today());
    const marks = ['won', 'aided', 'late', 'begun'] as const;
    const label = say(this.goesOn ? 'daily.continue' : mark ? 'daily.again' : 'daily.play');
    const play = { label, run: () => this.play(today()) };
    const share = {
      label: say('daily.share'),
      run: () => this.dialogs.open(resultDialog({ date: today(), parent: this })),
    };
    return html`
      ${isInStreak(mark) ? buttons({ ...share, main: true, first: true }, play) : buttons({ ...play, main: true, first: true })}
      ${tiles([
        [say('daily.streak'), figure(current)],
        [say('daily.longest'), figure(longest)],
        [say('daily.total'), figure(won)],
      ])}
      <div class="calendar">${this.renderMonth()}</div>
      <div>
        ${hangsOnYesterday ? html`<p>${say('daily.yesterday')}</p>` : nothing}
        ${legend(marks.map((name) => [name, say(`daily.${name}`)]))}
        <p><small>${say('daily.about')}</small></p>
      </div>
    `;
  }
}

export const dailyDialog = defineDialog('daily', DailyDialog);
export { resultDialog };
