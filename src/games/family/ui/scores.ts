import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Pile } from '../../../core/rules.ts';
import { familyWords } from '../words.ts';
import { Dialog, defineDialog } from '../../../ui/dialogs/dialog.ts';
import { fan, figureStyles } from '../../../ui/dialogs/figures.ts';
import { ICONS, icon } from '../../../ui/icons.ts';
import { rich } from '../../../ui/rich-text.ts';
import { afterPaint } from '../../../ui/table/element.ts';
import { stepUp } from '../play/ladder.ts';
import { findMisses, type Miss } from '../play/misses.ts';
import { FamilySession } from '../play/session.ts';
import type { FamilySettings } from '../play/settings.ts';
import type { MatchView } from '../rules/match-view.ts';
import { isShared } from '../rules/record.ts';
import { sortedHand } from '../rules/scene.ts';
import { missDialog, missText } from './miss.ts';
import { Narrator } from './narrator.ts';
import { replayHand, startMatch } from './start-match.ts';
import { portrait, portraitStyles } from './portraits.ts';
import { resultText } from './prompts.ts';
import { Tally, tallyStyles } from './tally.ts';

/** More seats than these need the whole width of a phone. */
const ROOMY_SEATS = 4;

/** The cards left over, the points hand by hand, and every turn of this hand. */
class ScoresDialog extends Dialog<FamilySettings> {
  static override styles = [
    Dialog.styles,
    figureStyles,
    portraitStyles,
    tallyStyles,
    css`
      .left {
        display: grid;
        grid-template-columns: fit-content(34%) 1fr auto;
        align-items: center;
        gap: 8px 10px;
        margin: 10px 0;
        overflow-wrap: anywhere;
        --card: 44px;
      }
      table {
        width: 100%;
        border-collapse: collapse;
        table-layout: fixed;
        text-align: center;
      }
      th,
      td {
        padding: 4px 2px;
        border-top: 1px solid var(--tint);
      }
      thead th {
        border: 0;
        font-size: var(--small);
        line-height: 1.2;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      th .portrait {
        width: min(80%, var(--body) * 3.4);
        margin: 0 auto 4px;
      }
      .next {
        display: flex;
        align-items: center;
        gap: 10px;
      }
      .miss {
        display: flex;
        align-items: center;
        gap: 10px;
        width: 100%;
        margin: 6px 0;
        padding: 6px 10px;
        background: var(--tint);
        text-align: start;
        overflow-wrap: anywhere;
      }
      .miss span:first-child {
        flex: 1;
      }
      tfoot td {
        font: 700 var(--title) / 1.2 var(--display);
      }
      .crowded {
        width: calc(100% + 28px);
        margin-inline: -14px;
        font-size: var(--small);
      }
      .crowded thead th {
        padding-inline: 1px;
        font-size: calc(var(--small) * 0.88);
      }
      .crowded tfoot td {
        font-size: var(--large);
      }
      tbody th {
        font-weight: 400;
      }
      tfoot * {
        border-top: 2px solid var(--ink);
        font-weight: 700;
      }
      .winner {
        border-radius: 0 0 10px 10px;
        background: var(--accent);
        color: var(--on-accent);
      }
      summary {
        margin-top: 8px;
        padding: 12px 0;
        font-weight: 600;
        cursor: pointer;
      }
      ol {
        margin: 0;
        padding-left: 28px;
        overflow-wrap: anywhere;
      }
      li {
        margin: 4px 0;
      }
    `,
  ];

  /** The hand that it is for. By default, the one on the table when it is first drawn. */
  opened?: { readonly session: unknown; readonly hand?: number };
  private session!: FamilySession;
  private tally!: Tally;
  /** The position that the tally and the misses are for. */
  private position?: AbortSignal;
  @state() private misses: readonly Miss[] = [];

  private get view(): MatchView {
    return this.session.view;
  }

  private get narrator(): Narrator {
    return new Narrator(this.words, this.view.table);
  }

  /** A host page or another tab may deal while the sheet is open, which leaves it nothing to show. */
  override shouldUpdate(): boolean {
    const { session } = this.controller;
    const view = session instanceof FamilySession ? session.view : undefined;
    this.opened ??= { session, hand: view?.hand };
    const same = view && session === this.opened.session && view.hand === this.opened.hand;
    if (same) this.session = session as FamilySession;
    else this.leave();
    return Boolean(same);
  }

  /** Between phones a hand may end while the sheet is open. */
  override willUpdate(): void {
    const { session } = this;
    if (this.position === session.positionSignal) return;
    this.position = session.positionSignal;
    this.tally = new Tally(session, () => this.requestUpdate());
    this.misses = [];
    if (session.handOver) this.lookBack(this.position).catch(this.services.faults.caught);
  }

  private async lookBack(signal: AbortSignal): Promise<void> {
    const { log: hand, services, unhelped: seats, details } = this.session;
    const [misses] = await Promise.all([
      findMisses({ hand, seats, hinted: details.hints > 0, searcher: services.searcher, signal }),
      this.tally.read(this.services),
    ]);
    if (!signal.aborted) this.misses = misses;
  }

  /** The table is restyled as a dialog covers it. In the same task, the two would hold up a slow phone. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await afterPaint();
    await super.scheduleUpdate();
  }

  protected get heading(): string {
    const { view, narrator } = this;
    return view.leftOver ? resultText(view, narrator).text : narrator.say('family.scores');
  }

  /** What a hand did to a seat's points or to its stack, with its sign. */
  private signed(points: number): string {
    const change = this.narrator.forChips ? 0 - points : points;
    return change.toLocaleString(this.words.locale, { signDisplay: 'exceptZero' });
  }

  private renderLeftOver(hands: readonly Pile[]): TemplateResult {
    const { words, narrator } = this;
    const { fines, scores, table } = this.view;
    const fined = narrator.forChips ? 'scores.fineChips' : 'scores.fine';
    const say = words.speaker(familyWords);
    return html`<div class="left">
      ${hands.map(
        (hand, seat) =>
          html`<b dir="auto">${narrator.name(seat)}</b>
            <span>
              ${hand.length ? fan(words, this.preferences.values, sortedHand(hand)) : say('scores.out')}
              ${fines[seat] ? html`<small>${say(fined, { points: fines[seat] })}</small>` : nothing}
            </span>
            <b>${table.target ? this.signed(scores[scores.length - 1][seat]) : nothing}</b>`,
      )}
    </div>`;
  }

  private renderTotals(): TemplateResult {
    const { view, narrator } = this;
    const { winners, scores, stakes, table } = view;
    const { say, words, forChips } = narrator;
    const lost = view.totals.map((total, seat) => total + stakes[seat]);
    const totals = lost.map((points) => words.number(forChips ? table.target - points : points));
    const rows = [...scores, ...(stakes.some(Boolean) ? [stakes] : [])];
    const { deal } = this.session.disclose(this.session.details);
    return html`<table class=${totals.length > ROOMY_SEATS ? 'crowded' : ''}>
        <thead>
          <tr>
            <th scope="col">${say('scores.hand')}</th>
            ${totals.map((_, seat) => html`<th scope="col" dir="auto">${winners.length ? nothing : portrait({ ...table.seats[seat], seat })}${narrator.title(seat)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (row, hand) =>
              html`<tr>
                <th scope="row">${hand + 1}</th>
                ${row.map((points) => html`<td>${forChips ? this.signed(points) : words.number(points)}</td>`)}
              </tr>`,
          )}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">${say(forChips ? 'scores.chips' : 'scores.total')}</th>
            ${totals.map((total, seat) => html`<td class=${winners.includes(seat) ? 'winner' : ''}>${total}</td>`)}
          </tr>
        </tfoot>
      </table>
      <p>
        <small
          >${winners.length ? nothing : narrator.finish}
          ${deal ? this.words.say('deal', { deal }) : nothing}</small
        >
      </p>`;
  }

  private renderMiss(miss: Miss): TemplateResult {
    const { words, narrator, session } = this;
    const hand = { deal: session.match.deal, seats: session.details.table.seats };
    return html`<button
      class="miss"
      @click=${() => this.dialogs.open(missDialog({ hand, miss, parent: this }))}
    >
      <span
        >${rich(words, missText(miss, narrator))} <small>${narrator.say('miss.show')}</small></span
      >
      ${icon(ICONS.watch)}
    </button>`;
  }

  /** One obvious next step: the next hand, the next opponent up, or the same again. */
  private renderNextSteps(): TemplateResult {
    const { controller, preferences, session, narrator, dialogs } = this;
    const { say } = narrator;
    const over = this.view.winners.length > 0;
    // At a shared table, both would leave the others behind.
    const alone = !isShared(session.details);
    const next =
      alone && over && session.status === 'won' ? stepUp(session.details.table) : undefined;
    const name = next ? say(`opponent.${next.level}`) : '';
    const actions = [
      ...(next
        ? [
            {
              label: say('family.stepUp', { name }),
              run: () => this.leave(() => startMatch(next.table, controller, preferences)),
            },
          ]
        : []),
      {
        label: say(over ? 'family.again' : 'family.nextHand'),
        run: () => this.leave(() => controller.newDeal()),
      },
    ];
    if (alone) {
      const run = (): void => replayHand(controller, { session, narrator, dialogs });
      actions.push({ label: say('family.replay'), run });
    }
    return html`${next && html`<p class="next">${portrait({ seat: 1, name: '', bot: next.level })}${say(`opponent.${next.level}.about`, { name })}</p>`}
      <div class="buttons pinned">
        ${actions.map(
          ({ label, run }, index) =>
            html`<button class="button ${index ? '' : 'main'}" ?data-first=${!index} @click=${run}>
              ${label}
            </button>`,
        )}
      </div>`;
  }

  protected renderBody(): TemplateResult {
    const { words, view, narrator } = this;
    const { turns, leftOver } = view;
    const { say } = narrator;
    const how = leftOver && html`<p>${rich(words, resultText(view, narrator).detail)}</p>`;
    // A hand that ends on its first turn needs explaining before anything else.
    const atOnce = leftOver && turns.length === 1;
    const tally = leftOver && !view.winners.length && this.tally.text(narrator);
    return html`
      ${view.winners.length ? this.tally.render(narrator) : nothing} ${atOnce ? how : nothing}
      ${view.table.target ? this.renderTotals() : nothing}
      ${tally ? html`<p><small>${tally}</small></p>` : nothing}
      ${this.misses.map((miss) => this.renderMiss(miss))}
      ${leftOver ? [this.renderLeftOver(leftOver), atOnce ? nothing : how, this.renderNextSteps()] : nothing}
      <details ?open=${!leftOver}>
        <summary>${say('family.turns')}</summary>
        ${
          turns.length
            ? html`<ol>
                ${turns.map((turn) => html`<li>${rich(words, narrator.turn(turn))}</li>`)}
              </ol>`
            : html`<p class="soft">${say('scores.nothing')}</p>`
        }
      </details>
    `;
  }
}

export const scoresDialog = defineDialog('scores', ScoresDialog);
