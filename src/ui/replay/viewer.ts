import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { fieldStyles } from '../dialogs/fields.ts';
import { Dialog, defineDialog } from '../dialogs/dialog.ts';
import type { SavedGame } from '../../core/record.ts';
import { token } from '../../i18n/inline.ts';
import { studyOf } from '../feature.ts';
import { rich } from '../rich-text.ts';
import type { Frame, Replay } from './replay.ts';
import { dialogsWords } from '../dialogs/words.ts';
import { button, buttons } from '../buttons.ts';
import { tableDialogStyles } from '../dialogs/table-dialog.ts';
import { ICONS } from '../icons.ts';

const STEPS = [
  { name: 'first', key: 'Home', moves: -Infinity, path: 'M6 5v14M18 6l-7 6 7 6' },
  { name: 'back', key: 'ArrowLeft', moves: -1, path: ICONS.previous },
  { name: 'on', key: 'ArrowRight', moves: 1, path: ICONS.next },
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
    tableDialogStyles,
    css`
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
        flex-wrap: wrap;
      }
      .buttons > * {
        flex: auto;
        padding-inline: 6px;
      }
      dl {
        margin: 10px 0 0;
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
        grid-template-rows: max(340px, min(100% - 140px, 560px)) auto;
      }
    `,
  ];

  private readonly say = this.speaker(dialogsWords);
  showing!: Showing;
  @state() private hand = 0;
  @state() private count = 0;
  private frame!: Frame;

  override willUpdate(changed: PropertyValues): void {
    // The frame is kept until the move changes, or the table would lay its cards out again.
    if (changed.has('hand') || changed.has('count')) this.frame = this.replay.frameAt(this.count);
  }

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

  protected get heading(): string {
    const values = { outcome: this.showing.outcome, deal: this.replay.deal };
    return this.say('view.heading', values);
  }

  private countAfter(moves: number): number {
    return Math.min(this.replay.moves.length, Math.max(0, this.count + moves));
  }

  private step(moves: number): void {
    this.count = this.countAfter(moves);
  }

  private renderHands(): TemplateResult {
    const { say } = this;
    const { replays } = this.showing;
    const choose = (event: Event): void => {
      this.hand = (event.target as HTMLSelectElement).selectedIndex;
      this.count = 0;
    };
    return html`<select aria-label=${say('view.hand')} @change=${choose}>
      ${replays.map((_, hand) => html`<option>${say('view.numbered', { hand: hand + 1 })}</option>`)}
    </select>`;
  }

  private renderSteps(): TemplateResult {
    const steps = STEPS.map(({ name, moves, path }) => ({
      label: this.say(`view.${name}`),
      icon: path,
      disabled: this.countAfter(moves) === this.count,
      first: name === 'on',
      run: () => this.step(moves),
    }));
    return buttons(...steps);
  }

  private renderActions(): TemplateResult {
    const { say, controller, replay, parent } = this;
    const { record, replays } = this.showing;
    const { game, deal, moves } = replay;
    const again = (): unknown => controller.start(game, deal, replay.fieldsToPlayAgain());
    const actions = [
      parent && { label: say('view.history'), run: () => this.dialogs.back() },
      studyOf(this.services, { game, deal, moves, parent: this }),
      record && {
        label: say('view.resume'),
        run: () => this.leave(() => controller.resume(record)),
      },
      { label: say('view.again'), main: true, run: () => this.leave(again) },
    ];
    return html`<div class="buttons">
      ${replays.length > 1 ? this.renderHands() : nothing}
      ${actions.map((action) => action && button(action))}
    </div>`;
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
      <small>${this.say('view.fair')}</small>`;
  }

  protected renderBody(): TemplateResult {
    const { words, preferences, replay, frame, count, say } = this;
    const where = say('view.count', { count, length: replay.moves.length });
    const piles = frame.scene.piles.map((pile) => frame.describe(pile).label).filter(Boolean);
    return html`
      <div class="felt" role="img" aria-label=${piles.join('. ')}>
        <kc-table
          inert
          .scene=${frame.scene}
          .arrange=${frame.arrange}
          .nearSeat=${frame.nearSeat}
          .dealId=${String(this.hand)}
          .describe=${frame.describe}
          .look=${preferences.values}
          .duration=${preferences.pace('card')}
        ></kc-table>
      </div>
      <div class="panel">
        <p class="caption" role="status"><small>${where}</small> ${rich(words, frame.caption)}</p>
        <input
          type="range"
          max=${replay.moves.length}
          aria-label=${say('view.slider')}
          .value=${live(String(count))}
          @input=${(event: Event) => (this.count = (event.target as HTMLInputElement).valueAsNumber)}
        />
        ${this.renderSteps()} ${this.renderActions()}
        ${frame.open.length ? this.renderOpenCards(frame) : nothing}
      </div>
    `;
  }
}

export const viewerDialog = defineDialog('viewer', ViewerDialog);
