import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.ts';
import type { Action } from './message.ts';

export interface Button extends Action {
  readonly main?: boolean;
  /** It stays focusable, so that the focus is not lost when a button becomes disabled. */
  readonly disabled?: boolean;
  /** Answers a press while it is disabled. */
  readonly explain?: () => void;
  readonly pressed?: boolean;
  /** It has the focus when its dialog opens. */
  readonly first?: boolean;
  /** The id of the text that explains it. */
  readonly describedBy?: string;
}

export const button = (action: Button): TemplateResult =>
  html`<button
    part="button"
    class="button ${action.main ? 'main' : ''}"
    aria-label=${action.icon ? action.label : nothing}
    aria-disabled=${action.disabled ? 'true' : nothing}
    aria-pressed=${action.pressed ?? nothing}
    aria-describedby=${action.describedBy ?? nothing}
    ?data-first=${action.first}
    @click=${() => (action.disabled ? action.explain?.() : action.run())}
  >
    ${action.icon ? icon(action.icon) : action.label}
  </button>`;

/** A row of buttons in a dialog. */
export const buttons = (...actions: (Button | undefined)[]): TemplateResult =>
  html`<div class="buttons">${actions.map((action) => action && button(action))}</div>`;
