import { css, html, type TemplateResult } from 'lit';

/** Marks that tell outcomes apart by their pattern, and not only by colour. */
export const legendStyles = css`
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    margin: 8px 0 0;
    padding: 0;
    color: var(--soft);
    font-size: var(--small);
    list-style: none;
  }
  .legend i {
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

/** What each mark means. Screen readers skip it, since whatever bears a mark has a name of its own. */
export const legend = (marks: [mark: string, meaning: string][]): TemplateResult =>
  html`<ul class="legend" aria-hidden="true">
    ${marks.map(([mark, meaning]) => html`<li><i class=${mark}></i>${meaning}</li>`)}
  </ul>`;
