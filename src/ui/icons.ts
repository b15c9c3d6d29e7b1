import { html, type TemplateResult } from 'lit';

/** Stroked paths on a square of 24. */
export const ICONS = {
  phone: 'M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1m3 15h2',
  menu: 'M4 7h16M4 12h16M4 17h16',
  help: 'M12 2.5a9.5 9.5 0 1 0 .01 0M9.3 9.5c0-3.6 5.5-3.6 5.5-.2 0 2.2-2.8 2.2-2.8 4.4m0 3.2v.1',
  previous: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
  close: 'm6 6 12 12M18 6 6 18',
  new: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2m5 5.5v7M8.5 12h7',
  look: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0m10-3a3 3 0 1 0 .01 0',
  watch: 'M12 2.5a9.5 9.5 0 1 0 .01 0M10 8.5v7l6-3.5z',
  settings: 'M4 7h9m4 0h3m-5-2a2 2 0 1 0 .01 0M4 17h3m4 0h9M9 15a2 2 0 1 0 .01 0',
  undo: 'M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11',
  redo: 'm15 4 5 5-5 5m5-5H9.5a5.5 5.5 0 0 0 0 11H13',
  hint: 'M9 17c0-3-3-4-3-8 0-8 12-8 12 0 0 4-3 5-3 8zm1 4h4',
};

export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
