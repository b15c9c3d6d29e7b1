import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { STOCK } from '../../../core/rules.ts';
import { define } from '../../../ui/table/define.ts';
import type { Plate } from '../../../ui/table/fans.ts';
import { boxStyle } from '../../../ui/table/geometry.ts';
import { StyledElement } from '../../../ui/table/element.ts';
import { chip, flyChips } from './chips.ts';
import { portrait, type Sitter } from './portraits.ts';

/** What a seat shows besides its cards. */
export interface SeatFacts {
  readonly sitter: Sitter;
  readonly title: string;
  /** Absent where the cards lie open, and can be counted. */
  readonly count?: number;
  readonly score?: string;
  /** Its stack, and the milliseconds that a card takes to move, which set the pace of its chips. */
  readonly chips?: { readonly count: number; readonly pace: number };
  readonly onTurn: boolean;
  /** A word for why its person is not there. */
  readonly absence?: string;
}

/** In lines of text: about what a letter of a name takes, and a score. */
const WIDTH = { letter: 0.5, score: 2.6 };
/** A seat whose cards are in the viewer's hand has no room for them, nor for their count. */
const LEAST_FOR_COUNT = 10;

/** A player at the table. The table lays the cards over it. */
class KcSeat extends StyledElement {
  static override styles = css`
    :host,
    .plate {
      position: absolute;
      inset: 0;
    }
    .plate {
      border-radius: 14px;
      background: var(--shade, #0003);
      box-shadow: inset 0 0 0 1px #ffffff14;
      font-size: var(--tiny);
    }
    .plate > * {
      position: absolute;
    }
    .on-turn {
      background: var(--accent);
      box-shadow: 0 0 18px 2px var(--accent);
      color: var(--on-accent);
    }
    .flights {
      position: absolute;
      inset: 0;
      pointer-events: none;
    }
    .portrait {
      display: block;
      border-radius: 50%;
      box-shadow:
        0 0 0 1.5px #fff6e3,
        0 2px 5px #0008;
      font-family: var(--display);
      font-weight: 700;
      forced-color-adjust: none;
    }
    .name {
      display: flex;
      align-items: center;
      justify-content: center;
      font: 700 1.05em / 1.2 var(--display);
      white-space: pre;
    }
    /* The last word often tells two names apart, so it is the last to be cut. */
    .words {
      display: flex;
      min-width: 0;
      /* A long name is written smaller before it is cut. */
      font-size: clamp(0.8em, (var(--room) - var(--score)) / var(--letters) / 0.6, 1em);
    }
    .words span {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    .words span + span {
      flex: none;
      max-width: calc(100% - 1.6em);
    }
    b {
      padding: 0 0.4em;
      border-radius: 1em;
      background: #13201c;
      color: #fff;
      font: 700 1em / 1.25 var(--display);
      white-space: nowrap;
    }
    .name b {
      margin-inline-start: 0.4em;
    }
    .score {
      display: flex;
      align-items: center;
      gap: 0.2em;
      color: #f7d98b;
    }
    .face i {
      font-size: 0.7em;
    }
    .count,
    .face .score {
      position: absolute;
      z-index: 301;
      bottom: -1px;
      box-shadow: 0 0 0 1px #fff6;
    }
    .count {
      right: 0;
    }
    .face .score {
      left: -2px;
      bottom: -3px;
      font-size: 0.9em;
    }
    .absent .portrait {
      filter: grayscale(1) brightness(0.7);
    }
    .absence {
      position: absolute;
      z-index: 301;
      top: -2px;
      left: -2px;
      background: #a3261f;
      font-size: 0.9em;
    }
    @media (forced-colors: active) {
      .on-turn {
        outline: 3px dashed Highlight;
      }
    }
  `;

  @property({
    attribute: false,
    hasChanged: (now, before) => JSON.stringify(now) !== JSON.stringify(before),
  })
  shown!: SeatFacts & { readonly plate: Plate };

  override updated(changed: PropertyValues<this>): void {
    const [before, now] = [changed.get('shown')?.chips, this.shown.chips];
    if (!before || !now?.pace || now.count === before.count) return;
    // The pot lies on the stock, which is this seat's neighbour on the table.
    const table = (this.getRootNode() as ShadowRoot).host.getRootNode() as ShadowRoot;
    const pot = table.querySelector(`[pile="${STOCK}"]`);
    const stack = this.renderRoot.querySelector('.flights');
    if (pot && stack) flyChips(stack, pot, now.count - before.count, now.pace);
  }

  override render(): TemplateResult {
    const { sitter, title, count, score, chips, onTurn, absence, plate } = this.shown;
    const points = score ? html`<b class="score">${chips && chip()}${score}</b>` : nothing;
    // The name comes first: the score lies on the portrait if it would cut the name short.
    const needed = (title.length * WIDTH.letter + WIDTH.score) * plate.name.height;
    const beside =
      plate.name.width >= needed || plate.name.x > plate.portrait.x + plate.portrait.width;
    const room = `--room:${plate.name.width}px;--score:${beside && score ? 3.2 : 0}em;--letters:${title.length}`;
    const lastWord = Math.max(0, title.lastIndexOf(' '));
    const words = [title.slice(0, lastWord), title.slice(lastWord)].filter(Boolean);
    return html`<div class="plate ${onTurn ? 'on-turn' : ''}">
        <div class="face ${absence ? 'absent' : ''}" .style=${boxStyle(plate.portrait)}>
          ${portrait(sitter)}${beside ? nothing : points}
          ${absence && html`<b class="absence">${absence}</b>`}
        </div>
        <div class="name" dir="auto" .style=${boxStyle(plate.name)}>
          <span class="words" .style=${room}
            >${words.map((word) => html`<span>${word}</span>`)}</span
          >${beside ? points : nothing}
        </div>
        <div .style=${boxStyle(plate.cards)}>
          ${count !== undefined && plate.cards.width > LEAST_FOR_COUNT ? html`<b class="count">${count}</b>` : nothing}
        </div>
      </div>
      <div class="flights"></div>`;
  }
}

define('kc-seat', KcSeat);

/** For a pile's text: how to draw its seat. */
export const drawSeat =
  (facts: SeatFacts) =>
  (plate: Plate): TemplateResult =>
    html`<kc-seat .shown=${{ ...facts, plate }}></kc-seat>`;
