import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { isUntouched, type GameName, type GameRecord } from '../../core/record.ts';
import { splitMoves } from '../../core/rules.ts';
import { parseDealNumber } from '../../core/shuffle.ts';
import { ICONS } from '../icons.ts';
import { fieldStyles, row } from './fields.ts';
import { Panel } from './dialog.ts';

export const dealPickerWords = {
  'new.number': 'Play a deal by number',
  'new.play': 'Play',
  'new.unfinished': 'Unfinished games',
  'new.progress': '{count} {count|move|moves}, last played {date}',
  'new.more': 'Show more',
};

const GAMES_AT_A_TIME = 4;

/** What both games' New dialogs have: a deal by number, and the games that were set aside. */
export abstract class DealPicker extends Panel {
  static override styles = [Panel.styles, fieldStyles];

  @state() private unfinished: GameRecord[] = [];
  @state() private listed = GAMES_AT_A_TIME;
  @state() private badNumber = false;

  protected abstract readonly game: GameName;
  protected abstract playDeal(deal: number): void;

  override firstUpdated(): void {
    super.firstUpdated();
    const { saves, presenter } = this.room;
    void saves.games(this.game).then((games) => {
      const others = games.filter(({ id }) => id !== presenter?.session.facts.id);
      this.unfinished = others.filter((game) => !game.result && !isUntouched(game));
    });
  }

  protected titleOf({ deal }: GameRecord): string {
    return this.room.say('deal', { deal });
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
    const { room, unfinished, listed } = this;
    const say = room.speaker(dealPickerWords);
    const resumable = (game: GameRecord): TemplateResult => {
      const date = new Date(game.updated).toLocaleDateString(undefined, { dateStyle: 'medium' });
      const note = say('new.progress', { count: splitMoves(game.moves).length, date });
      const resume = (): void => this.leave(() => room.dealer.resume(game));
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
          ${this.badNumber ? room.say('error.deal') : nothing}
        </p>
      </form>
      ${unfinished.length ? html`<h3>${say('new.unfinished')}</h3>` : nothing}
      ${unfinished.slice(0, listed).map(resumable)}
      ${unfinished.length > listed ? row(ICONS.menu, say('new.more'), () => (this.listed *= 3)) : nothing}
    `;
  }
}
