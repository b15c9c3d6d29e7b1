import { consume } from '@lit/context';
import { css, html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import type { Words } from '../../i18n/words.ts';
import { dialogsContext, wordsContext } from '../contexts.ts';
import { ICONS, icon } from '../icons.ts';
import type { DialogElement, Dialogs } from '../services/dialogs.ts';
import { define } from '../table/define.ts';
import { controlStyles } from '../theme.ts';
import { StyledElement } from '../table/element.ts';

const dialogStyles = css`
  :host {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    align-items: end;
    justify-content: center;
    padding: var(--kc-safe-area, 0);
    padding-bottom: 0;
    background: #0009;
    --tint: #8883;
    --line: #8889;
    --soft: var(--ink);
    --focus: var(--ink);
    /* Set here and not left to a fallback, or a host page's own would be inherited. */
    --width: calc(var(--body) * 30);
    --card: 56px;
  }
  @supports (color: color-mix(in srgb, red, red)) {
    :host {
      --tint: color-mix(in srgb, var(--ink) 7%, transparent);
      --soft: color-mix(in srgb, var(--ink) 76%, var(--paper));
    }
  }
  .dialog {
    display: flex;
    flex-direction: column;
    width: min(100%, var(--width));
    max-height: calc(100% - 12px);
    padding: var(--kc-safe-area, 0);
    padding-inline: 0;
    padding-top: 0;
    border: 1px solid transparent;
    border-radius: 20px 20px 0 0;
    background: var(--paper);
    box-shadow: 0 8px 40px #0008;
    color: var(--ink);
    line-height: 1.4;
  }
  :host([wide]) {
    align-items: center;
  }
  :host([wide]) .dialog {
    border-radius: 20px;
  }
  @media (prefers-reduced-motion: no-preference) {
    .dialog {
      animation: rise 0.18s ease-out;
    }
  }
  @keyframes rise {
    from {
      transform: translateY(24px);
    }
  }
  .top {
    display: flex;
    align-items: center;
    padding: 8px 8px 0 20px;
  }
  h2,
  h3 {
    font: 700 var(--title) / 1.2 var(--display);
  }
  h2 {
    flex: 1;
    margin: 0;
    overflow-wrap: anywhere;
  }
  h3 {
    margin: 20px 0 6px;
    font-size: var(--large);
  }
  p {
    margin: 8px 0;
  }
  .body {
    padding: 6px 20px 20px;
    overflow: auto;
    overscroll-behavior: contain;
    outline-offset: -4px;
  }
  small,
  .soft {
    color: var(--soft);
  }
  small {
    display: block;
    font-size: var(--small);
    font-weight: 400;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: 12px;
  }
  .buttons > * {
    flex: auto;
  }
  /* Stays in sight until what is above it has scrolled past. The shadow says that there is more. */
  .pinned {
    position: sticky;
    bottom: -20px;
    margin-inline: -20px;
    padding: 8px 20px;
    background: var(--paper);
    box-shadow: 0 -8px 8px -8px var(--line);
  }
`;

/**
 * A dialog. It covers only the game, since a modal `<dialog>` would shut off a whole host page.
 * The game behind it is inert, and Tab goes round inside it.
 */
export abstract class Dialog extends StyledElement implements DialogElement {
  static override styles: CSSResultGroup = [controlStyles, dialogStyles];

  @consume({ context: wordsContext }) protected words!: Words;
  @consume({ context: dialogsContext }) protected dialogs!: Dialogs;
  uninvited = false;
  /** Whether it has a button that closes it. */
  protected closable = true;

  protected abstract get heading(): unknown;
  protected abstract renderBody(): unknown;

  constructor() {
    super();
    this.addEventListener('pointerdown', (event) => {
      if (event.composedPath()[0] === this)
        this.addEventListener('click', this.onBackdrop, { once: true });
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute('exportparts', 'dialog');
  }

  /** Closes the dialog, then does something at the table. */
  protected leave(then?: () => unknown): void {
    this.dialogs.close();
    then?.();
  }

  private readonly onBackdrop = (event: MouseEvent): void => {
    if (event.composedPath()[0] === this) this.leave();
  };

  private onTab(event: KeyboardEvent): void {
    if (event.key !== 'Tab') return;
    const stops = [
      ...this.renderRoot.querySelectorAll<HTMLElement>(
        'button, input, select, a, summary, [tabindex="0"]',
      ),
    ].filter((stop) => stop.offsetParent && !stop.matches(':disabled, [type=radio]:not(:checked)'));
    const focused = this.shadowRoot?.activeElement;
    const atStart = focused === stops[0] || focused?.matches('.dialog');
    if (event.shiftKey ? !atStart : focused !== stops.at(-1)) return;
    event.preventDefault();
    stops.at(event.shiftKey ? -1 : 0)?.focus();
  }

  override firstUpdated(): void {
    if (this.uninvited) return;
    const first =
      this.renderRoot.querySelector('[data-first]') ?? this.renderRoot.querySelector('.dialog');
    (first as HTMLElement).focus({ preventScroll: true });
  }

  override render(): TemplateResult {
    const close = html`<button aria-label=${this.words.say('close')} @click=${() => this.leave()}>
      ${icon(ICONS.close)}
    </button>`;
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
        ${this.closable ? close : nothing}
      </div>
      <div class="body" role="group" aria-labelledby="heading" tabindex="0">
        ${this.renderBody()}
      </div>
    </div>`;
  }
}

/** Registers a dialog's element, and returns the function that makes one. */
export function defineDialog<Made extends Dialog>(
  name: string,
  element: new () => Made,
): () => Made {
  define(`kc-${name}-dialog`, element);
  return () => document.createElement(`kc-${name}-dialog`) as Made;
}
