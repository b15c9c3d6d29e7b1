import { css, html, svg, type TemplateResult } from 'lit';
import { rankOf, suitOf } from '../../core/cards.ts';
import { rankPath, suitsAt, type OwnIndices } from '../cards/glyphs.ts';
import type { Tab } from './fans.ts';

/** What a rank and a suit take up side by side, with their margins, in the glyphs' own units. */
const CONTENT = { width: 45, height: 29 };

export const tabStyles = css`
  .tabs {
    position: absolute;
    overflow: visible;
    forced-color-adjust: none;
    pointer-events: none;
  }
  .tabs rect {
    fill: var(--kc-card-face, #fffdf7);
    stroke: #1c223060;
  }
  .tabs .wanted rect {
    fill: var(--wanted);
  }
  .tabs .rank {
    fill: none;
    stroke: currentColor;
    stroke-width: 3.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .tabs g {
    fill: currentColor;
  }
`;

export interface MarkedTab extends Tab {
  readonly wanted?: boolean;
}

function drawTab(
  { x, y, width, height, face, wanted }: MarkedTab,
  indices: OwnIndices,
): TemplateResult {
  const scale = Math.min(width / CONTENT.width, height / CONTENT.height);
  const middle = `translate(${x + width / 2} ${y + height / 2})scale(${scale})`;
  return svg`<g class="suit${suitOf(face)} ${wanted ? 'wanted' : ''}">
    <rect x=${x} y=${y} width=${width} height=${height} rx=${height / 5} />
    <path class="rank" d=${rankPath(rankOf(face), indices)} transform="${middle}translate(-17.5 -10)" />
    <path d=${suitsAt(suitOf(face), ['10.7 0'])} transform=${middle} />
  </g>`;
}

export const drawTabs = (tabs: readonly MarkedTab[], indices: OwnIndices): TemplateResult =>
  html`<svg class="tabs" width="1" height="1" aria-hidden="true">
    ${tabs.map((tab) => drawTab(tab, indices))}
  </svg>`;
