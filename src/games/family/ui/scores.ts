import { consume } from '@lit/context';
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Pile } from '../../../core/rules.ts';
import { familyWords } from '../../../i18n/en/family.ts';
import type { Preferences } from '../../../play/preferences.ts';
import { controllerContext, preferencesContext, type Controller } from '../../../ui/contexts.ts';
import { Dialog, defineDialog } from '../../../ui/dialogs/dialog.ts';
import { fan, figureStyles } from '../../../ui/dialogs/figures.ts';
import { rich } from '../../../ui/rich-text.ts';
import { FamilySession } from '../play/session.ts';
import type { MatchView } from '../rules/match-view.ts';
import { sortedHand } from '../rules/scene.ts';
import { Narrator } from './narrator.ts';
import { portrait } from './portraits.ts';
import { resultText } from './prompts.ts';

/** The cards left over, the points hand by hand, and every turn of this hand. */
class ScoresDialog extends Dialog {
  static override styles = [
    Dialog.styles,
    figureStyles,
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
        overflow-wrap: anywhere;
      }
      .portrait {
        display: block;
        width: min(80%, var(--body) * 3.4);
        margin: 0 auto 4px;
        border-radius: 50%;
        font: 700 1em var(--display);
        forced-color-adjust: none;
      }
      tfoot td {
        font: 700 var(--title) / 1.2 var(--display);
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

  @consume({ context: preferencesContext }) private preferences!: Preferences;
  @consume({ context: controllerContext }) private controller!: Controller;
  private opened?: { readonly session: unknown; readonly hand?: number };
  private view!: MatchView;

  private get narrator(): Narrator {
    return new Narrator(this.words, this.view.table.seats);
  }

  /** A host page or another tab may deal while the sheet is open, which leaves it nothing to show. */
  override shouldUpdate(): boolean {
    const { session } = this.controller;
    const view = session instanceof FamilySession ? session.view : undefined;
    this.opened ??= { session, hand: view?.hand };
    const same = view && session === this.opened.session && view.hand === this.opened.hand;
    if (same) this.view = view;
    else this.leave();
    return Boolean(same);
  }

  protected get heading(): string {
    const { view, narrator } = this;
    return view.leftOver ? resultText(view, narrator).text : narrator.say('family.scores');
  }

  private renderLeftOver(hands: readonly Pile[]): TemplateResult {
    const { words, narrator } = this;
    const { fines, scores, table } = this.view;
    const say = words.speaker(familyWords);
    return html`<div class="left">
      ${hands.map(
        (hand, seat) =>
          html`<b dir="auto">${narrator.name(seat)}</b>
            <span>
              ${hand.length ? fan(words, this.preferences.values, sortedHand(hand)) : say('scores.out')}
              ${fines[seat] ? html`<small>${say('scores.fine', { points: fines[seat] })}</small>` : nothing}
            </span>
            <b>${table.target ? `+${scores[scores.length - 1][seat]}` : nothing}</b>`,
      )}
    </div>`;
  }

  private renderTotals(): TemplateResult {
    const { view, narrator } = this;
    const { winners, scores, leftOver, table } = view;
    const { say } = narrator;
    const fines = view.fines.map((fine) => (leftOver ? 0 : fine));
    const totals = view.totals.map((total, seat) => total + fines[seat]);
    const rows = [...scores, ...(fines.some(Boolean) ? [fines] : [])];
    return html`<table>
        <thead>
          <tr>
            <th scope="col">${say('scores.hand')}</th>
            ${totals.map((_, seat) => html`<th scope="col" dir="auto">${portrait({ ...table.seats[seat], seat })}${narrator.name(seat)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (row, hand) =>
              html`<tr>
                <th scope="row">${hand + 1}</th>
                ${row.map((points) => html`<td>${points}</td>`)}
              </tr>`,
          )}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">${say('scores.total')}</th>
            ${totals.map((total, seat) => html`<td class=${winners.includes(seat) ? 'winner' : ''}>${total}</td>`)}
          </tr>
        </tfoot>
      </table>
      ${winners.length ? nothing : html`<p><small>${say('scores.target', { target: table.target })}</small></p>`}`;
  }

  protected renderBody(): TemplateResult {
    const { words, controller, view, narrator } = this;
    const { turns, leftOver } = view;
    const { say } = narrator;
    const over = view.winners.length > 0;
    const how = leftOver && html`<p>${rich(words, resultText(view, narrator).detail)}</p>`;
    // A hand that ends on its first turn needs explaining before anything else.
    const atOnce = leftOver && turns.length === 1;
    const onwards = html`<div class="buttons pinned">
      <button class="button main" data-first @click=${() => this.leave(() => controller.newDeal())}>
        ${say(over ? 'family.again' : 'family.nextHand')}
      </button>
      <button class="button" @click=${() => this.leave(() => controller.replay())}>
        ${say('family.replay')}
      </button>
    </div>`;
    return html`
      ${atOnce ? how : nothing} ${view.table.target ? this.renderTotals() : nothing}
      ${leftOver ? [this.renderLeftOver(leftOver), atOnce ? nothing : how, onwards] : nothing}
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

export const create = defineDialog('scores', ScoresDialog);
