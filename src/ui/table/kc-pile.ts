import { LitElement, css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { rankGlyph } from '../cards/glyphs.ts';

/** Words and numbers that go with a pile. */
export interface PileText {
  /** Its accessible name. */
  readonly label: string;
  /** Shown above a seat's cards. */
  readonly title?: string;
  readonly note?: string;
  readonly count?: number;
  /** It is this seat's turn. */
  readonly current?: boolean;
}

/** A place for cards, and the control that stands for them. The cards themselves lie in a layer. */
export class KcPile extends LitElement {
  static override styles = css`
    :host {
      position: absolute;
      --radius: calc(var(--card-width) * 0.08);
    }
    .slot,
    button,
    button::before {
      position: absolute;
      inset: 0;
      box-sizing: border-box;
      border-radius: var(--radius);
    }
    .slot {
      display: grid;
      place-content: center;
      color: #fff8;
      border: 1.5px solid #fff4;
      background: #0002;
    }
    .slot svg {
      width: calc(var(--card-width) * 0.34);
    }
    /* A corner keeps its brass edge under its cards, which tells it from the piles around it. */
    .slot.takes {
      inset: var(--reach);
      margin: calc(var(--card-width) * -0.05);
      border-radius: calc(var(--radius) * 1.5);
      background: color-mix(in srgb, var(--accent) 22%, #0002);
      color: var(--accent);
      border-color: currentColor;
    }
    :host([mark][empty]) .slot,
    :host([mark]) .seat {
      box-shadow: 0 0 0 3px var(--mark);
    }
    :host([mark='over']) .slot {
      background: #fff3;
    }
    button {
      z-index: 300;
      width: 100%;
      padding: 0;
      border: 0;
      background: none;
      cursor: inherit;
      touch-action: inherit;
      -webkit-tap-highlight-color: transparent;
    }
    /* The whole fan can be pressed, though the pile's own box is just its top card. */
    button::before {
      content: '';
      inset: var(--reach);
    }
    button:focus-visible {
      outline: 3px solid #fff;
      outline-offset: 2px;
      box-shadow: 0 0 0 7px #000b;
    }
    .count {
      position: absolute;
      z-index: 301;
      right: -4px;
      bottom: -4px;
      min-width: 1.1em;
      padding: 0.1em 0.35em;
      border-radius: 1em;
      background: #10201b;
      box-shadow: 0 0 0 1px #fff5;
      color: #fff;
      font-size: clamp(11px, var(--card-width) * 0.15, 17px);
      font-weight: 700;
      text-align: center;
      pointer-events: none;
    }
    :host([mark='lifted']) .count {
      display: none;
    }
    .seat {
      height: 100%;
      box-sizing: border-box;
      display: flex;
      gap: 4px;
      justify-content: space-between;
      padding: 2px 6px;
      border: 1px solid transparent;
      border-radius: 9px;
      background: #0004;
      font-size: 12px;
      line-height: 15px;
      white-space: nowrap;
    }
    .seat b {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    .seat .count {
      right: 2px;
      bottom: 3px;
      padding: 0 3px;
      background: none;
      box-shadow: none;
      color: inherit;
      font-size: 15px;
    }
    .current {
      background: var(--accent);
      color: var(--on-accent);
    }
    @media (forced-colors: active) {
      :host([mark]) button,
      .current {
        outline: 3px dashed Highlight;
      }
    }
  `;

  /** The pile's name in move text. */
  @property({ reflect: true }) pile = '';
  /** Its name, and whatever is written on it. */
  @property({ attribute: false }) text: PileText = { label: '' };
  /** The rank that starts it. */
  @property({ attribute: false }) takes?: number;
  /** It holds no card. */
  @property({ type: Boolean, reflect: true }) empty = false;
  /** It holds the table's one tab stop. */
  @property({ type: Boolean }) tabbable = false;
  /** The player has picked it up. */
  @property({ type: Boolean }) picked = false;

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector('button')?.focus(options);
  }

  override render(): TemplateResult {
    const { label, title, note, count, current } = this.text;
    const badge = count === undefined ? nothing : html`<span class="count">${count}</span>`;
    if (title !== undefined) {
      return html`<div class="seat ${current ? 'current' : ''}" role="img" aria-label=${label}>
        <b dir="auto">${title}</b>${note}${badge}
      </div>`;
    }
    const takes = this.takes === undefined ? undefined : rankGlyph(this.takes);
    return html`
      ${this.empty || takes ? html`<div class="slot ${takes ? 'takes' : ''}">${this.empty ? takes : nothing}</div>` : nothing}
      <button
        tabindex=${this.tabbable ? 0 : -1}
        aria-label=${label}
        aria-pressed=${this.picked ? 'true' : nothing}
      ></button>
      <span aria-hidden="true">${badge}</span>
    `;
  }
}
