import { consume } from '@lit/context';
import { html, type TemplateResult } from 'lit';
import { itemAt, lastOf } from '../../core/arrays.ts';
import type { Words } from '../../i18n/words.ts';
import { dialogsContext, wordsContext } from '../contexts.ts';
import type { DialogElement, Dialogs } from '../services/dialogs.ts';
import { StyledElement, define } from '../table/element.ts';

/**
 * Whatever takes the table's place for a while. It covers only the game, since a modal `<dialog>` would shut off a whole host page.
 * The game behind it is inert, and Tab goes round inside it.
 */
export abstract class Modal extends StyledElement implements DialogElement {
  @consume({ context: wordsContext }) protected words!: Words;
  @consume({ context: dialogsContext }) protected dialogs!: Dialogs;
  uninvited = false;

  protected abstract get heading(): unknown;
  protected abstract renderBody(): unknown;
  protected renderClose?(): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute('exportparts', 'dialog');
  }

  /** Closes the dialog, then does something at the table. */
  protected leave(then?: () => unknown): void {
    this.dialogs.close();
    then?.();
  }

  private onTab(event: KeyboardEvent): void {
    if (event.key !== 'Tab') return;
    const stops = [
      ...this.renderRoot.querySelectorAll<HTMLElement>(
        'button, input, select, a, summary, [tabindex="0"]',
      ),
    ].filter((stop) => stop.offsetParent && !stop.matches(':disabled, [type=radio]:not(:checked)'));
    const focused = this.shadowRoot?.activeElement;
    const atStart = focused === stops[0] || focused?.matches('.dialog');
    if (event.shiftKey ? !atStart : focused !== lastOf(stops)) return;
    event.preventDefault();
    itemAt(stops, event.shiftKey ? -1 : 0)?.focus();
  }

  override firstUpdated(): void {
    if (this.uninvited) return;
    const first =
      this.renderRoot.querySelector('[data-first]') ?? this.renderRoot.querySelector('.dialog');
    (first as HTMLElement).focus({ preventScroll: true });
  }

  override render(): TemplateResult {
    return html`<div
      class="dialog"
      part="dialog"
      role="dialog"
      aria-labelledby="heading"
      tabindex="-1"
      @keydown=${this.onTab}
    >
      <div class="top">
        <h2 id="heading">${this.heading}</h2>
        ${this.renderClose?.()}
      </div>
      <div class="body" role="group" aria-labelledby="heading" tabindex="0">
        ${this.renderBody()}
      </div>
    </div>`;
  }
}

/** Registers a dialog's element, and returns the function that makes one. */
export function defineDialog<Made extends Modal>(
  name: string,
  element: new () => Made,
): () => Made {
  define(`kc-${name}-dialog`, element);
  return () => document.createElement(`kc-${name}-dialog`) as Made;
}
