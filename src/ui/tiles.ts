import { css, html, type TemplateResult } from 'lit';

export const tileStyles = css`
  .tiles {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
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
  .tiles dt {
    color: var(--soft);
    font-size: var(--tiny);
  }
  .tiles dd {
    margin: 0;
    font: 700 var(--title) / 1.25 var(--display);
  }
`;

/** Figures set large, three to a row. */
export const tiles = (figures: [label: string, value: string][]): TemplateResult =>
  html`<dl class="tiles">
    ${figures.map(
      ([label, value]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
