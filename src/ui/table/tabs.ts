import { css, html, svg, type TemplateResult } from 'lit';
import { rankOf, suitOf } from '../../core/cards.ts';
import { rankPath, suitsAt, type OwnIndices } from '../cards/glyphs.ts';
import type { Tab } from './fans.ts';
import type { Size } from './geometry.ts';
import { placePath } from './place-path.ts';

/** What a rank and a suit take up with their margins, and where they lie from the middle, in the glyphs' own units. */
const SIDE_BY_SIDE = { width: 42, height: 27.5, rank: [-15.5, -10], suit: '11.4 0' };
const UPRIGHT = { width: 28, height: 50, rank: [-7, -21], suit: '0 14' };
const STROKE = 3.7;
const SUIT_SCALE = 0.88;
const DOTS = 'M-10 0h.1M0 0h.1M10 0h.1';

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
    stroke: #1c223080;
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

function drawIndex({ x, y, width, height, face }: Tab, indices: OwnIndices): TemplateResult {
  const most = tabScale({ width, height });
  const scale = Math.min(most, SMALL + (most - SMALL) * GROWTH);
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const stroke = (path: string, [across, down]: number[]): TemplateResult =>
    svg`<path class="rank" stroke-width=${STROKE * scale} d=${placePath(path, middleX + across * scale, middleY + down * scale, scale)} />`;
  if (face === undefined) return stroke(DOTS, [0, 0]);
  const { rank, suit } = most > scaleFor({ width, height }, SIDE_BY_SIDE) ? UPRIGHT : SIDE_BY_SIDE;
  return svg`${stroke(rankPath(rankOf(face), indices), rank)}
    <path d=${placePath(suitsAt(suitOf(face), [suit]), middleX, middleY, SUIT_SCALE * scale)} />`;
}

function drawTab(tab: MarkedTab, indices: OwnIndices): TemplateResult {
  const { x, y, width, height, face, wanted, lifted, tucked } = tab;
  const side = Math.min(width, height);
  const gap = Math.max(1, side / 16);
  const radius = side / 5;
  const hidden = tucked ? gap + 2 * radius : 0;
  const left = x + gap / 2 - (tucked === 'left' ? hidden : 0);
  const suit = face === undefined ? 3 : suitOf(face);
  return svg`<g class="suit${suit} ${lifted ? 'lifted' : wanted ? 'wanted' : ''}">
    <rect x=${left} y=${y + gap / 2} width=${width - gap + hidden} height=${height - gap} rx=${radius} />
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
