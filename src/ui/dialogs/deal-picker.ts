import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { dateOf } from '../../core/dates.ts';
import { isUntouched, type SavedGame } from '../../core/record.ts';
import { splitMoves } from '../../core/rules.ts';
import { parseDealNumber } from '../../core/shuffle.ts';
import { dialogsWords } from '../../i18n/en/dialogs.ts';
import { controllerContext, type Controller } from '../contexts.ts';
import { ICONS } from '../icons.ts';
import { fieldStyles, row } from './fields.ts';
import { Dialog } from './dialog.ts';

const GAMES_AT_A_TIME = 4;
const DATE_STYLE = { dateStyle: 'medium' } as const;

/** What every game's New dialog has: a deal by number, and the games that were set aside. */
export abstract class DealPicker extends Dialog {
  static override styles = [Dialog.styles, fieldStyles];

  @consume({ context: controllerContext }) protected controller!: Controller;
  @state() private unfinished: SavedGame[] = [];
  @state() private listed = GAMES_AT_A_TIME;
  @state() private badNumber = false;

  protected abstract readonly game: string;
  protected abstract playDeal(deal: number): void;

  override firstUpdated(): void {
    super.firstUpdated();
    const { saves, session } = this.controller;
    void saves.games(this.game).then((games) => {
      const others = games.filter(({ id }) => id !== session?.details.id);
      this.unfinished = others.filter((game) => !game.result && !isUntouched(game));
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
    const { words, controller, unfinished, listed } = this;
    const say = words.speaker(dialogsWords);
    const resumable = (game: SavedGame): TemplateResult => {
      const date = words.date(dateOf(game.updated), DATE_STYLE);
      const note = say('new.progress', { count: splitMoves(game.moves).length, date });
      const resume = (): void => this.leave(() => controller.resume(game));
      return row(ICONS.undo, this.titleOf(game), resume, note);
    };
    return html`
      <form>
        <h3><label for="number">${say('new.number')}</label></h3>
        <div class="inline">
          <input
            id="number"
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
      ${unfinished.length ? html`<h3>${say('new.unfinished')}</h3>` : nothing}
      ${unfinished.slice(0, listed).map(resumable)}
      ${unfinished.length > listed ? row(ICONS.menu, say('new.more'), () => (this.listed *= 3)) : nothing}
    `;
  }
}
