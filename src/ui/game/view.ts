// The element's whole template.
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Board } from '../board.ts';
import type { Services } from '../feature.ts';
import type { Presenter } from '../presenter.ts';
import { renderBar, renderCover, renderHeader, renderTools } from './controls.ts';
import { showFocus } from './focus.ts';
import type { Shape } from './shape.ts';
import { renderJournal, journalStyles } from './journal.ts';
import { tileStyles } from '../tiles.ts';
import { barStyles } from './bar-styles.ts';
import { gameStyles } from './game-styles.ts';
import { lightFeltStyles } from './light-felt.ts';
import { messageStyles } from './message-styles.ts';

export const viewStyles = [
  tileStyles,
  gameStyles,
  barStyles,
  messageStyles,
  journalStyles,
  lightFeltStyles,
];

interface View {
  readonly services: Services;
  readonly board: Board;
  readonly shape: Shape;
  readonly dark: boolean;
  readonly felt: string;
  readonly lightFelt: boolean;
  /** Undefined where the host page's own texts may be in any language. */
  readonly language?: string;
  readonly onKey: (event: KeyboardEvent) => void;
}

/** A large screen has a column at its side only for a journal. Without one, the table takes the room. */
const flagsOf = ({ shape: { flags }, board }: View): Shape['flags'] & { broad?: boolean } =>
  flags.vast && !board.presenter?.journal
    ? { ...flags, sideways: false, vast: false, broad: true }
    : flags;

function renderGame(presenter: Presenter, view: View): TemplateResult {
  const { services, board, shape } = view;
  const { hidden } = services;
  const [{ text }, flags] = [shape, flagsOf(view)];
  const { cover } = presenter;
  return html`
    ${hidden.includes('header') ? nothing : renderHeader(services, presenter)}
    ${board.render(flags.cramped ? 0.75 * text : text, cover && renderCover(cover))}
    ${flags.vast && !hidden.includes('bar') ? renderJournal(services.words, presenter.journal) : nothing}
    ${hidden.includes('bar') ? nothing : renderBar(services, presenter)}
    ${hidden.includes('tools') ? nothing : renderTools(services, presenter)}
  `;
}

export function renderView(view: View): TemplateResult {
  const { services, board, shape, dark } = view;
  const { hidden } = services;
  const { leftHanded: left, fourColour: four } = services.preferences.values;
  const shown = (['header', 'bar', 'tools'] as const).filter((part) => !hidden.includes(part));
  const { current: dialog, screen } = services.dialogs;
  const onFocus = ({ target }: Event): unknown =>
    dialog ?? showFocus((target as Element).getRootNode() as ShadowRoot);
  return html`<div class="frame ${view.lightFelt ? 'light' : ''}">
    <div class="ruler"></div>
    <div
      class="root ${classMap({ dark, left, four, ...flagsOf(view) })}"
      part="felt"
      lang=${view.language ?? nothing}
      tabindex="-1"
      .style=${`--felt:var(--kc-felt,${view.felt});--body:${shape.text}px`}
      @keydown=${view.onKey}
      @click=${board.inputs}
      @focus=${onFocus}
    >
      <div
        class="game ${classMap({ bare: !shown.length })}"
        ?inert=${dialog !== undefined}
        aria-hidden=${dialog && !('inert' in HTMLElement.prototype) ? 'true' : nothing}
      >
        ${board.presenter && renderGame(board.presenter, view)}
      </div>
      ${screen} ${dialog === screen ? nothing : dialog}
      <div class="unseen" role="log"></div>
    </div>
  </div>`;
}
