import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { icon } from '../icons.ts';
import { fieldStyles } from '../dialogs/fields.ts';
import { Panel, definePanel } from '../dialogs/dialog.ts';
import { token } from '../../i18n/words.ts';
import type { Reel, Still } from './replay.ts';

export { reelsOf, solitaireReel } from './replay.ts';

const viewerWords = {
  'view.heading': '{outcome} · Deal {deal}',
  'view.first': 'Back to the deal',
  'view.back': 'Previous move',
  'view.on': 'Next move',
  'view.last': 'On to the end',
  'view.slider': 'Move',
  'view.count': 'Move {count} of {length}',
  'view.hand': 'Hand',
  'view.numbered': 'Hand {hand}',
  'view.again': 'Play deal',
  'view.history': 'History',
  'view.fair': 'In play, a bot sees only its own hand and the table.',
};

const STEPS = [
  { name: 'first', key: 'Home', moves: -Infinity, path: 'M6 5v14M18 6l-7 6 7 6' },
  { name: 'back', key: 'ArrowLeft', moves: -1, path: 'm15 6-6 6 6 6' },
  { name: 'on', key: 'ArrowRight', moves: 1, path: 'm9 6 6 6-6 6' },
  { name: 'last', key: 'End', moves: Infinity, path: 'M18 5v14M6 6l7 6-7 6' },
] as const;

interface Showing {
  readonly outcome: string;
  /** A match has one for each hand. */
  readonly reels: readonly Reel[];
  /** The dialog that it was opened from. */
  readonly opener?: Panel;
}

/** A finished game on a real table, a move at a time. */
class ViewerPanel extends Panel {
  static override styles = [
    Panel.styles,
    fieldStyles,
    css`
      .dialog {
        height: 900px;
      }
      h2 {
        font-size: 18px;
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
        font-size: 14px;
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
      .body:has(dl) {
        grid-template-rows: max(300px, min(100% - 180px, 560px)) auto;
      }
      @container (min-width: 560px) and (orientation: landscape) {
        :host {
          --width: min(1040px, 100% - 12px);
        }
        .body,
        .body:has(dl) {
          grid-template: minmax(0, 1fr) / minmax(0, 1fr) 250px;
        }
        .controls {
          margin: -4px;
          padding: 4px;
          overflow: auto;
        }
      }
    `,
  ];

  showing!: Showing;
  @state() private hand = 0;
  @state() private count = 0;
  private shown?: { readonly reel: Reel; readonly count: number; readonly still: Still };

  constructor() {
    super();
    this.addEventListener('keydown', (event) => {
      const step = STEPS.find(({ key }) => key === event.key);
      const taken = event.composedPath()[0] instanceof HTMLSelectElement;
      if (!step || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.step(step.moves);
    });
  }

  private get reel(): Reel {
    return this.showing.reels[this.hand];
  }

  /** The same object until the move changes, or the table would lay its cards out again. */
  private get still(): Still {
    const { reel, count } = this;
    if (this.shown?.reel !== reel || this.shown.count !== count)
      this.shown = { reel, count, still: reel.at(count) };
    return this.shown.still;
  }

  protected get heading(): string {
    const values = { outcome: this.showing.outcome, deal: this.reel.deal };
    return this.room.speaker(viewerWords)('view.heading', values);
  }

  private countAfter(moves: number): number {
    return Math.min(this.reel.length, Math.max(0, this.count + moves));
  }

  private step(moves: number): void {
    this.count = this.countAfter(moves);
  }

  private renderHands(): TemplateResult {
    const say = this.room.speaker(viewerWords);
    const { reels } = this.showing;
    const choose = (event: Event): void => {
      this.hand = (event.target as HTMLSelectElement).selectedIndex;
      this.count = 0;
    };
    return html`<select aria-label=${say('view.hand')} @change=${choose}>
      ${reels.map((_, hand) => html`<option>${say('view.numbered', { hand: hand + 1 })}</option>`)}
    </select>`;
  }

  private renderOpenCards({ open }: Still): TemplateResult {
    const { room } = this;
    return html`<dl>
        ${open.map(
          ([holder, cards]) =>
            html`<dt dir="auto">${holder}</dt>
              <dd>${room.rich(cards.map(token).join(''))}</dd>`,
        )}
      </dl>
      <small>${room.speaker(viewerWords)('view.fair')}</small>`;
  }

  protected renderBody(): TemplateResult {
    const { room, reel, still, count, showing } = this;
    const { opener } = showing;
    const say = room.speaker(viewerWords);
    const where = say('view.count', { count, length: reel.length });
    const piles = still.scene.piles.map((pile) => still.describe(pile).label).filter(Boolean);
    return html`
      <div class="felt" role="img" aria-label=${piles.join('. ')}>
        <kc-table
          inert
          .scene=${still.scene}
          .dealId=${String(this.hand)}
          .describe=${still.describe}
          .look=${room.settings}
          .duration=${room.pace('card')}
        ></kc-table>
      </div>
      <div class="controls">
        <p class="caption" role="status"><small>${where}</small> ${room.rich(still.caption)}</p>
        <input
          type="range"
          max=${reel.length}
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
          ${showing.reels.length > 1 ? this.renderHands() : nothing}
          ${opener && html`<button class="button" @click=${() => room.stage.open(opener)}>${say('view.history')}</button>`}
          <button class="button main" @click=${() => this.leave(() => reel.dealAgain())}>
            ${say('view.again')}
          </button>
        </div>
        ${still.open.length ? this.renderOpenCards(still) : nothing}
      </div>
    `;
  }
}

const create = definePanel('viewer', ViewerPanel);

export const viewer = (showing: Showing): Panel => Object.assign(create(), { showing });
