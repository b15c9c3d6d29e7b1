import { css, html, svg, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { sourceOf, targetOf } from '../../core/rules.ts';
import { arrowPath } from './arrow.ts';
import { StyledElement } from './element.ts';
import type { PileLayout } from './fans.ts';
import type { Size } from './geometry.ts';
import type { Marks } from './marks.ts';
import { drawSpread, type Dress } from './spread.ts';
import { wantedStyles } from './table-styles.ts';

export interface Overlay extends Marks, Dress {
  readonly piles: readonly PileLayout[];
  readonly size: Size;
  /** The pile that is being held. */
  readonly spread?: string;
}

/** What is drawn over the cards now and then: a move's arrow, and a pile that is spread out. */
export class KcOverlay extends StyledElement {
  static override styles = [
    wantedStyles,
    css`
      :host {
        display: contents;
      }
      kc-card {
        position: absolute;
        box-shadow: 0 1px 3px #0005;
        pointer-events: none;
      }
      .spread {
        position: absolute;
        z-index: 500;
        border-radius: 14px;
        background: #101917f2;
        box-shadow:
          0 0 0 1px var(--accent),
          0 8px 24px #0009;
      }
      .arrows {
        position: absolute;
        z-index: 350;
        overflow: visible;
        pointer-events: none;
        fill: none;
        stroke-linecap: round;
        stroke-linejoin: round;
      }
      .arrows path {
        stroke: #1c2230;
        stroke-width: 8;
      }
      .arrows [mark] {
        stroke: var(--accent);
        stroke-width: 4.5;
      }
      .arrows [mark='mistake'] {
        stroke: #ff7a70;
        stroke-dasharray: 2 9;
      }
    `,
  ];

  @property({ attribute: false }) shown!: Overlay;

  private find(name?: string): PileLayout | undefined {
    return this.shown.piles.find(({ pile }) => pile.name === name);
  }

  private renderArrow(mark: 'hint' | 'mistake'): TemplateResult | undefined {
    const move = this.shown[mark];
    const [from, to] = move ? [this.find(sourceOf(move)), this.find(targetOf(move))] : [];
    if (!from || !to || from === to) return undefined;
    const path = arrowPath(from.top, to.top);
    return svg`<path d=${path} /><path d=${path} mark=${mark} />`;
  }

  override render(): TemplateResult {
    const { shown } = this;
    const spread = this.find(shown.spread);
    return html`<svg class="arrows">${this.renderArrow('mistake')}${this.renderArrow('hint')}</svg>
      ${spread && drawSpread(spread, shown.size, shown)}`;
  }
}
