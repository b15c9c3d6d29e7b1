import { css, html, nothing, type TemplateResult } from 'lit';

/** Figures set large, and the marks that tell outcomes apart without leaning on colour. */
export const tileStyles = css`
  .tiles {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 6px;
    margin: 12px 0 0;
  }
  .tiles div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: center;
    padding: 6px 2px;
    border-radius: 12px;
    background: var(--tint);
    text-align: center;
  }
  dt {
    color: var(--soft);
    font-size: var(--tiny);
  }
  dd {
    margin: 0;
    font: 700 var(--title) / 1.25 var(--display);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    margin: 8px 0 0;
    padding: 0;
    color: var(--soft);
    font-size: var(--small);
    list-style: none;
  }
  .key i {
    display: inline-block;
    width: 12px;
    height: 12px;
    margin-right: 5px;
    border-radius: 3px;
    vertical-align: -1px;
  }
  .won {
    background: var(--win);
  }
  .aided {
    background: repeating-linear-gradient(135deg, var(--win) 0 2px, #0000 2px 5px);
    box-shadow: inset 0 0 0 1px var(--win);
  }
  .rest {
    box-shadow: inset 0 0 0 1px var(--soft);
  }
  @media (forced-colors: active) {
    .won,
    .aided,
    .rest,
    .late,
    .begun {
      forced-color-adjust: none;
      --win: CanvasText;
      --soft: CanvasText;
      --ink: CanvasText;
      --paper: Canvas;
    }
  }
`;

export const tiles = (across: number, figures: [label: string, value: string][]): TemplateResult =>
  html`<dl class="tiles" .style=${`--across:${across}`}>
    ${figures.map(
      ([label, value]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;

/** What each mark means. Whatever it explains has a name of its own for screen readers. */
export const key = (marks: [mark: string, meaning: string][]): TemplateResult =>
  html`<ul class="key" aria-hidden="true">
    ${marks.map(([mark, meaning]) => html`<li><i class=${mark}></i>${meaning}</li>`)}
  </ul>`;

export const problem = (text: string | false): TemplateResult =>
  html`<p class="problem" role="alert">${text || nothing}</p>`;
