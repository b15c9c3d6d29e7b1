import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../icons.ts';

/** More segments than this are set smaller, to stay in one row. */
const MANY = 4;

export const fieldStyles = css`
  fieldset {
    min-width: 0;
    margin: 12px 0 0;
    padding: 0;
    border: 0;
  }
  legend,
  .label {
    display: block;
    padding: 0 0 4px;
    font-weight: 600;
  }
  .segments {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 2px;
    border-radius: 12px;
    background: var(--tint);
  }
  .segments label {
    position: relative;
    flex: 1;
    display: grid;
    place-items: center;
    align-content: center;
    min-height: 44px;
    padding: 4px;
    border: 1px solid transparent;
    border-radius: 10px;
    font-size: var(--small);
    text-align: center;
  }
  :host([narrow]) .segments.many label {
    padding-inline: 0;
    font-size: var(--tiny);
  }
  .segments input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 10px;
    appearance: none;
    cursor: pointer;
  }
  .segments .chosen {
    background: var(--ink);
    color: var(--paper);
    font-weight: 600;
  }
  .switch {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: 48px;
    padding: 4px 0;
    cursor: pointer;
  }
  .switch > input {
    flex: none;
    width: 46px;
    height: 28px;
    margin: 0;
    border: 1px solid var(--soft);
    border-radius: 14px;
    appearance: none;
    background: radial-gradient(circle, var(--soft) 9px, #0000 10px) -9px 0 no-repeat;
    cursor: pointer;
  }
  .switch > :checked {
    background: radial-gradient(circle, var(--on-accent) 10px, #0000 11px) 9px 0 no-repeat
      var(--accent);
  }
  .text,
  select {
    min-width: 0;
    height: max(44px, 2em);
    padding: 0 10px;
    border: 1px solid var(--soft);
    border-radius: 10px;
    background: var(--paper);
    color: inherit;
    font: inherit;
    /* Any smaller, and iOS zooms in on it. */
    font-size: max(16px, var(--body));
  }
  .inline {
    display: flex;
    gap: 8px;
  }
  .inline .text {
    flex: 1;
    width: 0;
  }
  .inline .short {
    width: 72px;
    flex: none;
  }
  .problem {
    margin: 6px 0 0;
    padding-left: 8px;
    border-left: 3px solid #d9453d;
    font-weight: 600;
  }
  .problem:empty {
    margin: 0;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 14px;
    width: calc(100% + 16px);
    margin: 0 -8px;
    padding: 4px 8px;
    font-size: var(--body);
    text-align: start;
    overflow-wrap: anywhere;
  }
  .row .icon {
    margin: 0;
    color: var(--soft);
  }
  hr {
    margin: 6px 0;
    border: 0;
    border-top: 1px solid var(--tint);
  }
  @media (forced-colors: active) {
    .segments .chosen {
      border: 3px solid Highlight;
    }
    .switch > input {
      appearance: auto;
    }
  }
`;

/** One choice among a few, all in sight. */
export function segments<Choice>(
  legend: string,
  choices: readonly Choice[],
  chosen: Choice,
  label: (choice: Choice) => unknown,
  choose: (choice: Choice) => void,
): TemplateResult {
  return html`<fieldset>
    <legend>${legend}</legend>
    <div class="segments ${choices.length > MANY ? 'many' : ''}">
      ${choices.map(
        (choice) =>
          html`<label class=${choice === chosen ? 'chosen' : ''}>
            <input
              type="radio"
              name=${legend}
              .checked=${live(choice === chosen)}
              @change=${() => choose(choice)}
            />
            ${label(choice)}
          </label>`,
      )}
    </div>
  </fieldset>`;
}

export const toggle = (
  label: string,
  note: string,
  on: boolean,
  set: (on: boolean) => void,
): TemplateResult =>
  html`<label class="switch">
    <span>${label}${note ? html` <small>${note}</small>` : nothing}</span>
    <input
      type="checkbox"
      role="switch"
      aria-checked=${on}
      .checked=${live(on)}
      @change=${() => set(!on)}
    />
  </label>`;

/** A line of a list, which does something when pressed. */
export const row = (
  iconPath: string,
  label: string,
  run: () => unknown,
  note = '',
): TemplateResult =>
  html`<button class="row" @click=${run}>
    ${icon(iconPath)}<span>${label}${note ? html` <small>${note}</small>` : nothing}</span>
  </button>`;

export const problem = (text: string | false): TemplateResult =>
  html`<p class="problem" role="alert">${text || nothing}</p>`;
