import { css, html, svg, type TemplateResult } from 'lit';
import { rankOf, suitOf } from '../../core/cards.ts';
import { rankPath, suitsAt, type OwnIndices } from '../cards/glyphs.ts';
import type { Tab } from './fans.ts';
import type { Size } from './geometry.ts';

/** What a rank and a suit take up with their margins, in the glyphs' own units. */
const SIDE_BY_SIDE = { width: 42, height: 27.5 };
const UPRIGHT = { width: 28, height: 50 };

/** Above this scale, a tab gives only a share of its extra room to the glyphs, and the rest to margins. */
const SMALL = 0.5;
const GROWTH = 0.6;

const scaleFor = ({ width, height }: Size, content: Size): number =>
  Math.min(width / content.width, height / content.height);

/** How large a tab of this size can draw its rank and suit. */
export const tabScale = (size: Size): number =>
  Math.max(scaleFor(size, SIDE_BY_SIDE), scaleFor(size, UPRIGHT));

export const tabStyles = css`
  .tabs {
    position: absolute;
    overflow: visible;
    forced-color-adjust: none;
    pointer-events: none;
  }
  .tabs rect {
    fill: var(--kc-card-face, #fffdf7);
  }
  .tabs .wanted rect {
    fill: var(--wanted);
  }
  .tabs .lifted rect {
    fill: var(--mark);
  }
  .tabs.opens {
    cursor: pointer;
    pointer-events: auto;
  }
  :host(.opened) .tabs {
    z-index: 501;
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
  readonly lifted?: boolean;
}

function drawIndex({ width, height, face }: Tab, indices: OwnIndices): TemplateResult {
  const most = tabScale({ width, height });
  const scale = Math.min(most, SMALL + (most - SMALL) * GROWTH);
  const middle = `translate(${width / 2} ${height / 2})scale(${scale})`;
  if (face === undefined)
    return svg`<path class="rank" d="M-10 0h.1M0 0h.1M10 0h.1" transform=${middle} />`;
  const upright = most > scaleFor({ width, height }, SIDE_BY_SIDE);
  const [rank, suit] = upright ? ['-7 -21', '0 14'] : ['-15.5 -10', '11.4 0'];
  return svg`<path class="rank" d=${rankPath(rankOf(face), indices)} transform="${middle}translate(${rank})" />
    <path d=${suitsAt(suitOf(face), [suit])} transform="${middle}scale(.88)" />`;
}

/** Only its outer transform changes when a tab moves along, as the waste's do with each card. */
function drawTab(tab: MarkedTab, indices: OwnIndices): TemplateResult {
  const { x, y, width, height, face, wanted, lifted } = tab;
  const side = Math.min(width, height);
  const gap = Math.max(1, side / 16);
  const suit = face === undefined ? 3 : suitOf(face);
  return svg`<g class="suit${suit} ${lifted ? 'lifted' : wanted ? 'wanted' : ''}" transform="translate(${x} ${y})">
    <rect x=${gap / 2} y=${gap / 2} width=${width - gap} height=${height - gap} rx=${side / 7} />
    ${drawIndex(tab, indices)}
  </g>`;
}

/** With `opens`, a tap on them opens the pile out, or folds it again. */
export const drawTabs = (
  tabs: readonly MarkedTab[],
  indices: OwnIndices,
  opens: boolean,
): TemplateResult =>
  html`<svg class="tabs ${opens ? 'opens' : ''}" width="1" height="1" aria-hidden="true">
    ${tabs.map((tab) => drawTab(tab, indices))}
  </svg>`;
