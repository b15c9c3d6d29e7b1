import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { icon } from '../icons.ts';
import { fieldStyles } from '../dialogs/fields.ts';
import { Dialog, defineDialog } from '../dialogs/dialog.ts';
import type { SavedGame } from '../../core/record.ts';
import { token } from '../../i18n/inline.ts';
import { studyOf } from '../feature.ts';
import { rich } from '../rich-text.ts';
import type { Frame, Replay } from './replay.ts';
import { dialogsWords } from '../dialogs/words.ts';

const STEPS = [
  { name: 'first', key: 'Home', moves: -Infinity, path: 'M6 5v14M18 6l-7 6 7 6' },
  { name: 'back', key: 'ArrowLeft', moves: -1, path: 'm15 6-6 6 6 6' },
  { name: 'on', key: 'ArrowRight', moves: 1, path: 'm9 6 6 6-6 6' },
  { name: 'last', key: 'End', moves: Infinity, path: 'M18 5v14M6 6l7 6-7 6' },
] as const;

interface Showing {
  readonly outcome: string;
  /** A match has one for each hand. */
  readonly replays: readonly Replay[];
  /** The stored game that it shows, which can be put back on the table. */
  readonly record?: SavedGame;
}

/** A finished game on a real table, a move at a time. */
class ViewerDialog extends Dialog {
  static override styles = [
    Dialog.styles,
    fieldStyles,
    css`
      .dialog {
        height: 900px;
      }
      h2 {
        font-size: var(--large);
      }
      .body {
        flex: 1;
        display: grid;
        grid-template: minmax(270px, 1fr) auto / minmax(0, 1fr);
        gap: 6px 16px;
        padding: 2px 12px 12px;
      }
      .felt {
        display: grid;
        border-radius: 14px;
        background: var(--felt);
        color: #fff;
      }
      .caption {
        min-height: 2.8em;
        margin: 0;
        overflow-wrap: anywhere;
      }
      input {
        display: block;
        width: 100%;
        height: 32px;
        margin: 0;
        accent-color: var(--ink);
      }
      .buttons {
        gap: 6px;
        margin-top: 6px;
      }
      .buttons > * {
        padding-inline: 6px;
      }
      dl {
        margin: 10px 0 0;
        font-size: var(--small);
      }
      dt {
        font-weight: 600;
        overflow-wrap: anywhere;
      }
      dd {
        display: flex;
        flex-wrap: wrap;
        gap: 4px;
        min-height: 18px;
        margin: 0 0 4px;
      }
      /* Below the table, the cards listed would squeeze it anew with each move. */
      .body.listing {
        grid-template-rows: max(300px, min(100% - 180px, 560px)) auto;
      }
      :host([wide][sideways]) {
        --width: min(1040px, 100% - 12px);
      }
      :host([wide][sideways]) .body {
        grid-template: minmax(0, 1fr) / minmax(0, 1fr) 250px;
      }
      :host([wide][sideways]) .controls {
        margin: -4px;
        padding: 4px;
        overflow: auto;
      }
    `,
  ];

  showing!: Showing;
  @state() private hand = 0;
  @state() private count = 0;
  private shown?: { readonly replay: Replay; readonly count: number; readonly frame: Frame };

  override updated(): void {
    const body = this.renderRoot.querySelector('.body');
    body?.classList.toggle('listing', body.querySelector('dl') !== null);
  }

  constructor() {
    super();
    this.addEventListener('keydown', (event) => {
      const step = STEPS.find(({ key }) => key === event.key);
      const taken = (event.composedPath()[0] as Element).localName === 'select';
      if (!step || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.step(step.moves);
    });
  }

  private get replay(): Replay {
    return this.showing.replays[this.hand];
  }

  /** The same object until the move changes, or the table would lay its cards out again. */
  private get frame(): Frame {
    const { replay, count } = this;
    if (this.shown?.replay !== replay || this.shown.count !== count)
      this.shown = { replay, count, frame: replay.frameAt(count) };
    return this.shown.frame;
  }

  protected get heading(): string {
    const values = { outcome: this.showing.outcome, deal: this.replay.deal };
    return this.words.speaker(dialogsWords)('view.heading', values);
  }

  private countAfter(moves: number): number {
    return Math.min(this.replay.moves.length, Math.max(0, this.count + moves));
  }

  private step(moves: number): void {
    this.count = this.countAfter(moves);
  }

  private renderHands(): TemplateResult {
    const say = this.words.speaker(dialogsWords);
    const { replays } = this.showing;
    const choose = (event: Event): void => {
      this.hand = (event.target as HTMLSelectElement).selectedIndex;
      this.count = 0;
    };
    return html`<select aria-label=${say('view.hand')} @change=${choose}>
      ${replays.map((_, hand) => html`<option>${say('view.numbered', { hand: hand + 1 })}</option>`)}
    </select>`;
  }

  private renderOpenCards({ open }: Frame): TemplateResult {
    const { words } = this;
    return html`<dl>
        ${open.map(
          ([holder, cards]) =>
            html`<dt dir="auto">${holder}</dt>
              <dd>${rich(words, cards.map(token).join(''))}</dd>`,
        )}
      </dl>
      <small>${words.speaker(dialogsWords)('view.fair')}</small>`;
  }

  protected renderBody(): TemplateResult {
    const { words, preferences, replay, frame, count, showing } = this;
    const { record } = showing;
    const { game, deal, moves } = replay;
    const study = studyOf(this.services, { game, deal, moves, parent: this });
    const say = words.speaker(dialogsWords);
    const where = say('view.count', { count, length: replay.moves.length });
    const piles = frame.scene.piles.map((pile) => frame.describe(pile).label).filter(Boolean);
    return html`
      <div class="felt" role="img" aria-label=${piles.join('. ')}>
        <kc-table
          inert
          .scene=${frame.scene}
          .arrange=${frame.arrange}
          .dealId=${String(this.hand)}
          .describe=${frame.describe}
          .look=${preferences.values}
          .duration=${preferences.pace('card')}
        ></kc-table>
      </div>
      <div class="controls">
        <p class="caption" role="status"><small>${where}</small> ${rich(words, frame.caption)}</p>
        <input
          type="range"
          max=${replay.moves.length}
          aria-label=${say('view.slider')}
          .value=${live(String(count))}
          @input=${(event: Event) => (this.count = (event.target as HTMLInputElement).valueAsNumber)}
        />
        <div class="buttons">
          ${STEPS.map(
            ({ name, moves, path }) =>
              html`<button
                class="button"
                aria-label=${say(`view.${name}`)}
                aria-disabled=${this.countAfter(moves) === count ? 'true' : nothing}
                ?data-first=${name === 'on'}
                @click=${() => this.step(moves)}
              >
                ${icon(path)}
              </button>`,
          )}
        </div>
        <div class="buttons">
          ${showing.replays.length > 1 ? this.renderHands() : nothing}
          ${this.parent && html`<button class="button" @click=${() => this.dialogs.back()}>${say('view.history')}</button>`}
          ${study && html`<button class="button" @click=${() => study.run()}>${study.label}</button>`}
          ${record && html`<button class="button" @click=${() => this.leave(() => this.controller.resume(record))}>${say('view.resume')}</button>`}
          <button
            class="button main"
            @click=${() => this.leave(() => this.controller.start(replay.game, replay.deal, replay.fieldsToPlayAgain()))}
          >
            ${say('view.again')}
          </button>
        </div>
        ${frame.open.length ? this.renderOpenCards(frame) : nothing}
      </div>
    `;
  }
}

export const viewerDialog = defineDialog('viewer', ViewerDialog);
