import { consume } from '@lit/context';
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { indicesContext, rankGlyph, type OwnIndices } from '../cards/glyphs.ts';
import { StyledElement } from './element.ts';
import type { Plate } from './fans.ts';
import { drawStockList, stockListStyles, type StockList } from './stock-list.ts';
import { drawTabs, tabStyles, type MarkedTab } from './tabs.ts';

/** Words and numbers that go with a pile. */
export interface PileText {
  /** Its accessible name. */
  readonly label: string;
  readonly count?: number;
  /** The cards that its label has no room for, as a list that a screen reader can go through. */
  readonly contents?: { readonly heading: string; readonly items: readonly string[] };
  /** Draws something of the game's own on it. The label must say the same, as it decides when to redraw. */
  readonly note?: () => unknown;
  /** Draws a seat, which is a picture and no control. */
  readonly seat?: (plate: Plate) => unknown;
}

/** The table makes these anew for each move, though few of them change. */
const byValue = {
  attribute: false,
  hasChanged: (now: unknown, before: unknown) => JSON.stringify(now) !== JSON.stringify(before),
};

/** A place for cards, and the control that stands for them. The cards themselves lie in a layer. */
export class KcPile extends StyledElement {
  static override styles = [
    css`
      :host {
        position: absolute;
        --radius: calc(var(--card-width) * 0.08);
      }
      .slot,
      .seat,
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
        border: 1px solid #ffffff24;
        background: var(--shade, #0002);
      }
      .slot svg {
        width: calc(var(--card-width) * 0.36);
      }
      /* A corner keeps its brass edge under its cards, which tells it from the piles around it. */
      .slot.takes {
        inset: var(--reach);
        margin: calc(var(--card-width) * -0.045);
        border: 1.5px solid;
        border-radius: calc(var(--radius) * 1.5);
        color: var(--accent);
      }
      :host([mark][empty]) .slot {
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
      /* On the lower edge of the stock. */
      .badge {
        position: absolute;
        z-index: 301;
        left: 50%;
        bottom: -0.6em;
        display: flex;
        align-items: center;
        height: 1.35em;
        padding: 0 0.45em;
        border-radius: 1em;
        background: #13201c;
        box-shadow: 0 0 0 1px #fff6;
        color: #fff;
        font: 700 min(var(--card-width) * 0.21, var(--body, 15px)) / 1 var(--display);
        transform: translateX(-50%);
        pointer-events: none;
      }
      .unseen {
        position: absolute;
        width: 1px;
        height: 1px;
        margin: 0;
        padding: 0;
        contain: strict;
        clip-path: inset(50%);
        white-space: nowrap;
      }
      :host([mark='lifted']) .badge {
        display: none;
      }
      .suit0 {
        color: var(--clubs, #1c2230);
      }
      .suit1 {
        color: var(--diamonds, #c4262e);
      }
      .suit2 {
        color: var(--kc-card-red, #c4262e);
      }
      .suit3 {
        color: var(--kc-card-black, #1c2230);
      }
      @media (forced-colors: active) {
        :host([mark]) button {
          outline: 3px dashed Highlight;
        }
      }
    `,
    tabStyles,
    stockListStyles,
  ];

  /** Its place and size on the table, as CSS declarations. */
  @property({ attribute: false }) box = '';
  /** Why it is pointed out, if it is. */
  @property({ reflect: true }) mark?: string;
  /** The pile's name in move text. */
  @property({ reflect: true }) pile = '';
  /** Its name, and whatever is written on it. */
  @property(byValue) text: PileText = { label: '' };
  /** The ranks and suits of covered cards, from the pile's own corner. */
  @property(byValue) tabs?: readonly MarkedTab[];
  /** The cards that the stock holds, from the pile's own corner. */
  @property(byValue) list?: StockList;
  /** A tap on its tabs opens them out, or folds them again. */
  @property({ type: Boolean }) opens = false;
  /** Where the parts of a seat are. */
  @property({ attribute: false }) plate?: Plate;
  /** The rank that starts it. */
  @property({ attribute: false }) takes?: number;
  /** It holds no card. */
  @property({ type: Boolean, reflect: true }) empty = false;
  /** It holds the table's one tab stop. */
  @property({ type: Boolean }) tabbable = false;
  /** The player has picked it up. */
  @property({ type: Boolean }) picked = false;

  @consume({ context: indicesContext, subscribe: true }) private indices: OwnIndices;

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector('button')?.focus(options);
  }

  private renderContents(): TemplateResult | undefined {
    const { contents } = this.text;
    if (!contents?.items.length) return undefined;
    return html`<ul class="unseen" aria-label=${contents.heading}>
      ${contents.items.map((item) => html`<li>${item}</li>`)}
    </ul>`;
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has('box')) this.style.cssText = this.box;
  }

  override render(): TemplateResult {
    const { label, seat, count, contents } = this.text;
    const tabs = this.tabs?.length ? drawTabs(this.tabs, this.indices, this.opens) : nothing;
    if (this.plate) {
      return html`<div class="seat" role="img" aria-label=${label}>${seat?.(this.plate)}</div>
        ${tabs}`;
    }
    const takes = this.takes === undefined ? undefined : rankGlyph(this.takes, this.indices);
    return html`
      ${this.empty || takes ? html`<div class="slot ${takes ? 'takes' : ''}">${this.empty ? takes : nothing}</div>` : nothing}
      ${tabs}
      <button
        tabindex=${this.tabbable ? 0 : -1}
        aria-label=${label}
        aria-pressed=${this.picked ? 'true' : nothing}
      ></button>
      <span aria-hidden="true">
        ${count && html`<span class="badge">${count}</span>`}${this.text.note?.()}
      </span>
      ${this.list && contents && drawStockList(this.list, contents.heading, this.indices)}
      ${this.renderContents()}
    `;
  }
}
