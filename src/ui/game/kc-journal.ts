import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Words } from '../../i18n/words.ts';
import type { Journal } from '../presenter.ts';
import { rich } from '../rich-text.ts';
import { StyledElement } from '../table/element.ts';
import { controlStyles } from '../theme.ts';

/** The latest moves, on a screen with room to spare. A screen reader has heard them as they were made. */
export class KcJournal extends StyledElement {
  static override styles = [
    controlStyles,
    css`
      :host {
        grid-area: journal;
        display: flex;
        flex-direction: column;
        padding: var(--space) var(--body) 0;
        overflow: hidden;
        background: var(--rail);
        font-size: var(--small);
        contain: strict;
      }
      b {
        padding-bottom: 4px;
        border-bottom: 1px solid var(--tint);
        color: #f7e3b0;
        font: 700 var(--body) / 1.4 var(--display);
      }
      div {
        flex: 1;
        overflow: hidden;
        -webkit-mask: linear-gradient(#000 80%, #0000);
        mask: linear-gradient(#000 80%, #0000);
      }
      p {
        margin: var(--space) 0;
      }
    `,
  ];

  @property({ attribute: false }) words!: Words;
  @property({ attribute: false }) journal?: Journal;

  override render(): TemplateResult {
    const { words, journal } = this;
    return html`<b>${journal?.heading}</b>
      <div>${journal?.lines.map((line) => html`<p>${rich(words, line)}</p>`)}</div>`;
  }
}
