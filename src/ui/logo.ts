import { html, type TemplateResult } from 'lit';

/** The game's mark: a crown whose three points end in a diamond, a spade and a heart. */
export const crown = (): TemplateResult =>
  html`<svg class="crown" viewBox="0 0 120 92" aria-hidden="true">
    <g fill="#e9bb55" stroke="#7a5410" stroke-width="2" stroke-linejoin="round">
      <path d="M24 76 13 32l27 22 20-30 20 30 27-22-11 44z" />
      <path d="M60 24v52h36l11-44-27 22z" fill="#d39d33" stroke="none" opacity=".7" />
      <rect x="21" y="75" width="78" height="14" rx="4" />
    </g>
    <g fill="#c4262e" stroke="#fffdf7" stroke-width="1.6" stroke-linejoin="round">
      <path d="m12 10 9 12-9 12-9-12zm96 24c-15-13-9-25 0-17 9-8 15 4 0 17z" />
      <path d="M60 1c-19 15-11 25-2 19l-3 7h10l-3-7c9 6 17-4-2-19z" fill="#1c2230" />
    </g>
    <path d="M36 82h0m24 0h0m24 0h0" stroke="#8f1f2b" stroke-width="7" stroke-linecap="round" />
  </svg>`;
