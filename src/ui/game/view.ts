// The element's whole template.
import { html, nothing, type TemplateResult } from 'lit';
import type { Board } from '../board.ts';
import type { Services } from '../feature.ts';
import type { Presenter } from '../presenter.ts';
import { renderBar, renderCover, renderHeader, renderTools, type Control } from './controls.ts';
import { showFocus } from './focus.ts';
import type { Shape } from './shape.ts';

interface View {
  readonly services: Services;
  readonly board: Board;
  readonly shape: Shape;
  readonly hidden: readonly Control[];
  readonly dark: boolean;
  readonly felt: string;
  /** Undefined where the host page's own texts may be in any language. */
  readonly language?: string;
  readonly onKey: (event: KeyboardEvent) => void;
}

const classes = (flags: Record<string, boolean>): string =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');

function renderGame(
  presenter: Presenter,
  { services, board, shape, hidden }: View,
): TemplateResult {
  const { text, flags } = shape;
  const { cover } = presenter;
  const journal = (): TemplateResult =>
    html`<kc-journal
      aria-hidden="true"
      .words=${services.words}
      .journal=${presenter.journal}
    ></kc-journal>`;
  return html`
    ${hidden.includes('header') ? nothing : renderHeader(services, presenter, hidden)}
    ${board.render(flags.cramped ? 0.75 * text : text, cover && renderCover(cover))}
    ${flags.vast && !hidden.includes('bar') ? journal() : nothing}
    ${hidden.includes('bar') ? nothing : renderBar(services, presenter, hidden)}
    ${hidden.includes('tools') ? nothing : renderTools(services, presenter, hidden, board)}
  `;
}

export function renderView(view: View): TemplateResult {
  const { services, board, shape, hidden, dark } = view;
  const { leftHanded: left, fourColour: four } = services.preferences.values;
  const shown = (['header', 'bar', 'tools'] as const).filter((part) => !hidden.includes(part));
  const dialog = services.dialogs.current;
  const onFocus = ({ target }: Event): unknown =>
    dialog ?? showFocus((target as Element).getRootNode() as ShadowRoot);
  return html`<div class="frame">
    <div class="ruler"></div>
    <div
      class="root ${classes({ dark, left, four, ...shape.flags })}"
      part="felt"
      lang=${view.language ?? nothing}
      tabindex="-1"
      .style=${`--felt:var(--kc-felt,${view.felt});--body:${shape.text}px`}
      @keydown=${view.onKey}
      @click=${board.inputs}
      @focus=${onFocus}
    >
      <div
        class="game ${classes({ headed: shown.includes('header'), bare: !shown.length })}"
        ?inert=${dialog !== undefined}
        aria-hidden=${dialog && !('inert' in HTMLElement.prototype) ? 'true' : nothing}
        @pointerdown=${board.guard}
        @pointerup=${board.guard}
        @click=${board.guard}
      >
        ${board.presenter && renderGame(board.presenter, view)}
      </div>
      ${dialog}
      <div class="unseen" role="log"></div>
    </div>
  </div>`;
}
