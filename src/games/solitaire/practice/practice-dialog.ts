import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { Log } from '../../../core/log.ts';
import { DRAW, isCorner, sourceOf, targetOf, topOf, type Move } from '../../../core/rules.ts';
import { token } from '../../../i18n/inline.ts';
import type { Action } from '../../../ui/message.ts';
import { rich } from '../../../ui/rich-text.ts';
import { playCue } from '../../../ui/services/feedback.ts';
import type { Intent, KcTable } from '../../../ui/table/kc-table.ts';
import { tapMove } from '../rules/chores.ts';
import { solitaire, startSolitaire } from '../rules/rules.ts';
import type { SolitairePile, SolitaireState } from '../rules/rules.ts';
import type { Position } from '../share/link.ts';
import { tell } from '../ui/narration.ts';
import { explainRefusal } from '../ui/refusals.ts';
import { TableDialog } from './table-dialog.ts';

export interface Button extends Action {
  readonly main?: boolean;
  readonly disabled?: boolean;
}

/** A position to play on, by touch or keys, that is neither saved nor counted. */
export abstract class PracticeDialog extends TableDialog {
  protected deal = 1;
  /** It starts at the position set, so undo goes no further back. */
  @state() protected log!: Log<SolitaireState>;
  /** An answer to the player's last request, until the position changes. */
  @state() protected remark?: { readonly text: string; readonly hint?: Move };
  /** For a screen reader. */
  @state() private narration = '';
  private position = new AbortController();

  /** Whether the player has done what was asked. The cards then rest. */
  protected abstract get solved(): boolean;
  protected abstract hint(): unknown;
  /** Called after each of the player's moves. */
  protected abstract moved(): void;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => {
      if (this.onKey(event)) event.preventDefault();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.position.abort();
  }

  override firstUpdated(): void {
    super.firstUpdated();
    // A screen reader starts with what is being asked.
    this.renderRoot.querySelector<HTMLElement>('.says')?.focus({ preventScroll: true });
  }

  /** Aborts when the position changes, or the dialog closes. */
  protected get positionSignal(): AbortSignal {
    return this.position.signal;
  }

  protected setUp({ deal, moves }: Position): void {
    this.deal = deal;
    this.moveTo(Log.start(solitaire, startSolitaire(deal).replay(moves).log.state));
  }

  protected moveTo(log: Log<SolitaireState>, narration = ''): void {
    this.position.abort();
    this.position = new AbortController();
    this.log = log;
    this.remark = undefined;
    this.narration = narration;
  }

  protected get undoButton(): Button {
    const disabled = this.solved || !this.log.canUndo;
    return { label: this.words.say('undo'), disabled, run: () => this.undo() };
  }

  protected get hintButton(): Button {
    return { label: this.words.say('hint'), disabled: this.solved, run: () => this.hint() };
  }

  protected attempt({ from, to }: Intent): void {
    if (this.solved) return;
    const { log, words, remark } = this;
    const hinted = remark?.hint && sourceOf(remark.hint) === from ? remark.hint : undefined;
    const move = to === undefined ? (hinted ?? tapMove(log.state, from)) : from + to;
    const next = move === undefined ? undefined : log.play(move);
    if (!next) return this.refuse(from, this.whyStuck(from));
    if ('refused' in next)
      return this.refuse(from, explainRefusal(words, log.state, next.refused, move ?? from));
    this.moveTo(next, tell(words, next.step));
    playCue(isCorner(targetOf(next.step.move)) ? 'home' : 'move', this.preferences.values);
    this.moved();
  }

  protected refuse(from: string, text: string): void {
    this.remark = { text };
    this.table?.shake(from);
    playCue('refused', this.preferences.values);
  }

  protected renderPractice(says: unknown, buttons: Button[], more?: unknown): TemplateResult {
    const { words, remark } = this;
    const attempt = (intent: Intent): void => this.attempt(intent);
    return html`<div class="felt" role="group" aria-label=${words.say('table')}>
        ${this.renderTable(this.deal, this.log.state, { hint: remark?.hint }, attempt)}
      </div>
      <div class="panel">
        <div class="unseen" role="status">${words.spoken(this.narration)}</div>
        ${more}
        <p class="says" role="status" tabindex="0">${says}</p>
        <div class="buttons">
          ${buttons.map(
            (button) =>
              html`<button
                class="button ${button.main ? 'main' : ''}"
                aria-disabled=${button.disabled ? 'true' : nothing}
                @click=${() => button.disabled || button.run()}
              >
                ${button.label}
              </button>`,
          )}
        </div>
      </div>`;
  }

  protected rich(sentence: string): unknown {
    return rich(this.words, sentence);
  }

  private get table(): KcTable | null {
    return this.renderRoot.querySelector('kc-table');
  }

  private undo(): void {
    if (this.undoButton.disabled) return;
    const log = this.log.undo();
    this.moveTo(log, this.words.say('undone', { count: log.step.count }));
  }

  private whyStuck(from: string): string {
    const { words, log } = this;
    const card = topOf(log.state[from as SolitairePile]);
    if (card !== undefined && !isCorner(from)) return words.say('noPlace', { card: token(card) });
    return explainRefusal(words, log.state, card === undefined ? 'emptyPile' : 'cornerKeeps', from);
  }

  /** The keys of the game's own table. Returns whether it was one of them. */
  private onKey(event: KeyboardEvent): boolean {
    const { table } = this;
    if (!table || event.altKey || event.ctrlKey || event.metaKey) return false;
    const path = event.composedPath();
    const onButton = !path.includes(table) && (path[0] as Element).localName === 'button';
    const presses = onButton && (event.key === 'Enter' || event.key === ' ');
    if (!presses && table.handleKey(event)) return true;
    const actions: Partial<Record<string, () => unknown>> = {
      u: () => this.undo(),
      h: () => this.solved || this.hint(),
      [DRAW]: () => this.attempt({ from: DRAW }),
    };
    const action = actions[event.key.toLowerCase()];
    action?.();
    return action !== undefined;
  }
}
