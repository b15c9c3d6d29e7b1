import { css, html, type CSSResultGroup, type TemplateResult } from 'lit';
import { ICONS, icon } from '../icons.ts';
import { controlStyles } from '../theme.ts';
import { Modal } from './modal.ts';

export { defineDialog } from './modal.ts';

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

/** A sheet over the table, which its button or a press beside it closes. */
export abstract class Dialog<Own = unknown> extends Modal<Own> {
  static override styles: CSSResultGroup = [controlStyles, dialogStyles];

  constructor() {
    super();
    this.addEventListener('pointerdown', (event) => {
      if (event.composedPath()[0] === this)
        this.addEventListener('click', this.onBackdrop, { once: true });
    });
  }

  private readonly onBackdrop = (event: MouseEvent): void => {
    if (event.composedPath()[0] === this) this.dismiss();
  };

  protected dismiss(): void {
    this.dialogs.dismiss();
  }

  protected override renderClose(): TemplateResult {
    return html`<button aria-label=${this.words.say('close')} @click=${() => this.dismiss()}>
      ${icon(ICONS.close)}
    </button>`;
  }
}
