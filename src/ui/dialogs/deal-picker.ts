import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { SavedGame } from '../../core/record.ts';
import { parseDealNumber } from '../../core/shuffle.ts';
import { dialogsWords } from './words.ts';
import { Dialog } from './dialog.ts';
import { fieldStyles } from './fields.ts';
import { figureStyles } from './figures.ts';
import { UnfinishedList, unfinishedStyles } from './unfinished.ts';

/** What every game's New dialog has: a deal by number, and the games that were set aside. */
export abstract class DealPicker<Own> extends Dialog<Own> {
  static override styles = [
    Dialog.styles,
    fieldStyles,
    figureStyles,
    unfinishedStyles,
    css`
      .number > summary {
        margin-top: 8px;
        padding: 12px 0;
        cursor: pointer;
      }
    `,
  ];

  @state() private badNumber = false;

  protected abstract readonly game: string;
  protected abstract playDeal(deal: number): void;

  protected unfinished!: UnfinishedList;

  override connectedCallback(): void {
    super.connectedCallback();
    this.unfinished ??= new UnfinishedList(this, this.services, this.game, {
      titleOf: (record) => this.titleOf(record),
      resume: (record) => this.leave(() => this.controller.resume(record)),
    });
  }

  protected titleOf({ deal }: SavedGame): string {
    return this.words.say('deal', { deal });
  }

  /** A sandboxed frame may never raise `submit`, but Enter clicks the form's button even there. */
  private onNumber(event: MouseEvent): void {
    event.preventDefault();
    const deal = parseDealNumber(
      this.renderRoot.querySelector<HTMLInputElement>('#number')?.value ?? '',
    );
    this.badNumber = deal === undefined;
    if (deal) this.playDeal(deal);
  }

  protected renderPicker(): TemplateResult {
    const { words } = this;
    const say = words.speaker(dialogsWords);
    return html`
      <details class="number">
        <summary id="numbered">${say('new.number')}</summary>
        <form>
          <div class="inline">
            <input
              id="number"
              aria-labelledby="numbered"
              class="text"
              inputmode="numeric"
              autocomplete="off"
              aria-describedby="problem"
              aria-invalid=${this.badNumber}
            />
            <button class="button" @click=${this.onNumber}>${say('new.play')}</button>
          </div>
          <p id="problem" class="problem" role="alert">
            ${this.badNumber ? words.say('error.deal') : nothing}
          </p>
        </form>
      </details>
      ${this.unfinished.render()}
    `;
  }
}
