import { css, html, type TemplateResult } from 'lit';
import type { Words } from '../../i18n/words.ts';
import type { Journal } from '../presenter.ts';
import { rich } from '../rich-text.ts';

export const journalStyles = css`
  .journal {
    grid-area: journal;
    display: flex;
    flex-direction: column;
    padding: var(--space) var(--body) 0;
    overflow: hidden;
    background: var(--rail);
    font-size: var(--small);
    contain: strict;
  }
  .journal > b {
    padding-bottom: 4px;
    border-bottom: 1px solid var(--tint);
    color: #f7e3b0;
    font: 700 var(--body) / 1.4 var(--display);
  }
  .journal div {
    flex: 1;
    overflow: hidden;
    -webkit-mask: linear-gradient(#000 80%, #0000);
    mask: linear-gradient(#000 80%, #0000);
  }
  .journal p {
    margin: var(--space) 0;
  }
`;

/** The latest moves, on a screen with room to spare. A screen reader has heard them as they were made. */
export const renderJournal = (words: Words, journal?: Journal): TemplateResult =>
  html`<div class="journal" aria-hidden="true">
    <b>${journal?.heading}</b>
    <div>${journal?.lines.map((line) => html`<p>${rich(words, line)}</p>`)}</div>
  </div>`;
