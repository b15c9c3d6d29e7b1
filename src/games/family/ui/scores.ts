import { css, html, nothing, type TemplateResult } from 'lit';
import { sortedHand } from '../rules/scene.ts';
import { handPoints } from '../rules/scoring.ts';
import { turnsOf } from './narrator.ts';
import { FamilyPresenter } from './presenter.ts';
import { resultText } from './prompts.ts';
import { familyWords } from '../../../i18n/en/family.ts';
import { fan, figureStyles } from '../../../ui/dialogs/figures.ts';
import { Panel, definePanel } from '../../../ui/dialogs/dialog.ts';

export const scoreWords = {
  'scores.out': 'Went out',
  'scores.fine': 'and {points} for keeping Kings',
  'scores.hand': 'Hand',
  'scores.total': 'Total',
  'scores.target': 'The match ends when someone reaches {target}. The lowest total wins.',
  'scores.nothing': 'Nothing has been played yet.',
};

/** The cards left over, the points hand by hand, and every turn of this hand. */
class ScoresPanel extends Panel {
  static override styles = [
    Panel.styles,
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
        font-size: 13px;
        line-height: 1.2;
        overflow-wrap: anywhere;
      }
      tbody th {
        font-weight: 400;
      }
      tfoot * {
        border-top: 2px solid var(--ink);
        font-weight: 700;
      }
      .winner {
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

  private dealId?: string;

  private get game(): FamilyPresenter | undefined {
    const { presenter } = this.room;
    return presenter instanceof FamilyPresenter ? presenter : undefined;
  }

  /** A host page or another tab may deal while the sheet is open, which leaves it nothing to show. */
  override willUpdate(): void {
    const dealId = this.game?.dealId;
    this.dealId ??= dealId;
    if (!dealId || dealId !== this.dealId) this.leave();
  }

  protected get heading(): string {
    const { game } = this;
    if (game?.session.handOver) return resultText(game.session, game.narrator).text;
    return this.room.speaker(familyWords)('family.scores');
  }

  private renderLeftOver({ session, narrator }: FamilyPresenter): TemplateResult {
    const say = this.room.speaker(scoreWords);
    const { state } = session.log;
    const points = handPoints(state);
    return html`<div class="left">
      ${state.hands.map(
        (hand, seat) =>
          html`<b dir="auto">${narrator.name(seat)}</b>
            <span>
              ${hand.length ? fan(this.room, sortedHand(hand)) : say('scores.out')}
              ${state.fines[seat] ? html`<small>${say('scores.fine', { points: state.fines[seat] })}</small>` : nothing}
            </span>
            <b>${state.rules.scored ? `+${points[seat]}` : nothing}</b>`,
      )}
    </div>`;
  }

  private renderTotals({ session, narrator }: FamilyPresenter): TemplateResult {
    const say = this.room.speaker(scoreWords);
    const { winners, endings, facts, handOver, log } = session;
    const fines = log.state.fines.map((fine) => (handOver ? 0 : fine));
    const totals = session.totals.map((total, seat) => total + fines[seat]);
    const rows = [...endings.map(handPoints), ...(fines.some(Boolean) ? [fines] : [])];
    return html`<table>
        <thead>
          <tr>
            <th scope="col">${say('scores.hand')}</th>
            ${totals.map((_, seat) => html`<th scope="col" dir="auto">${narrator.name(seat)}</th>`)}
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
      ${winners.length ? nothing : html`<p><small>${say('scores.target', { target: facts.table.target })}</small></p>`}`;
  }

  protected renderBody(): TemplateResult | undefined {
    const { room, game } = this;
    if (!game) return undefined;
    const { session, narrator } = game;
    const say = room.speaker({ ...familyWords, ...scoreWords });
    const turns = turnsOf(session.log.steps);
    const over = session.winners.length > 0;
    const how = session.handOver && html`<p>${room.rich(resultText(session, narrator).detail)}</p>`;
    // A hand that ends on its first turn needs explaining before anything else.
    const atOnce = session.handOver && turns.length === 1;
    const onwards = html`<div class="buttons pinned">
      <button
        class="button main"
        data-first
        @click=${() => this.leave(() => room.dealer.newDeal())}
      >
        ${say(over ? 'family.again' : 'family.nextHand')}
      </button>
      <button class="button" @click=${() => this.leave(() => room.dealer.replay())}>
        ${say('family.replay')}
      </button>
    </div>`;
    return html`
      ${atOnce ? how : nothing} ${session.facts.table.target ? this.renderTotals(game) : nothing}
      ${session.handOver ? [this.renderLeftOver(game), atOnce ? nothing : how, onwards] : nothing}
      <details ?open=${!session.handOver}>
        <summary>${say('family.turns')}</summary>
        ${
          turns.length
            ? html`<ol>
                ${turns.map((turn) => html`<li>${room.rich(narrator.turn(turn))}</li>`)}
              </ol>`
            : html`<p class="soft">${say('scores.nothing')}</p>`
        }
      </details>
    `;
  }
}

export const create = definePanel('scores', ScoresPanel);
