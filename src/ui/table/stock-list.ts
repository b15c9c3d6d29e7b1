// The cards still in the stock, as a chart of suits by ranks. It shows nothing of their order.
import { css, html, svg, type TemplateResult } from 'lit';
import { RANKS, SUITS, rankOf, suitOf, type Card } from '../../core/cards.ts';
import { rankPath, suitsAt, type OwnIndices } from '../cards/glyphs.ts';
import { boxStyle, type Box } from './geometry.ts';
import { placePath } from './place-path.ts';

/** In the glyphs' own units. */
const CELL = { width: 25, height: 35 };
const VIEW = `-14 -17 ${(RANKS + 1) * CELL.width + 6} ${SUITS * CELL.height}`;

export interface StockList extends Box {
  readonly cards: readonly Card[];
  readonly wanted: readonly Card[];
}

export const stockListStyles = css`
  .list {
    position: absolute;
    display: grid;
    grid: auto minmax(0, 1fr) / 100%;
    box-sizing: border-box;
    padding: 3px 2px;
    border-radius: var(--radius);
    background: var(--shade, #0003);
    color: #fff;
    font-size: clamp(11px, var(--card-width) * 0.11, 15px);
    line-height: 1.3;
    text-align: center;
    white-space: nowrap;
    contain: strict;
    pointer-events: none;
  }
  .list svg {
    width: 100%;
    height: 100%;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .list .suit {
    fill: currentColor;
    stroke: none;
  }
  .list .warm {
    color: #ffbdb3;
  }
  .list .gone {
    stroke-opacity: 0.13;
  }
  .list .needed {
    color: #1c2230;
    forced-color-adjust: none;
  }
  .list rect {
    fill: var(--wanted);
    stroke: none;
  }
`;

const warmth = (suit: number): string => (suit === 1 || suit === 2 ? 'warm' : '');

function drawCard(card: Card, { cards, wanted }: StockList, indices: OwnIndices): TemplateResult {
  const state = !cards.includes(card) ? 'gone' : wanted.includes(card) ? 'needed' : '';
  const [x, y] = [(rankOf(card) + 1) * CELL.width - 5, suitOf(card) * CELL.height - 10];
  return svg`<g class="${warmth(suitOf(card))} ${state}">
    ${state === 'needed' ? svg`<rect x=${x - 5} y=${y - 6} width="24" height="32" rx="4" />` : undefined}
    <path d=${placePath(rankPath(rankOf(card), indices), x, y)} />
  </g>`;
}

export function drawStockList(
  list: StockList,
  heading: string,
  indices: OwnIndices,
): TemplateResult {
  const suits = Array.from({ length: SUITS }, (_, suit) => {
    const path = suitsAt(suit, [`0 ${suit * CELL.height}`]);
    return svg`<path class="suit ${warmth(suit)}" d=${path} />`;
  });
  const cards = Array.from({ length: SUITS * RANKS }, (_, card) => drawCard(card, list, indices));
  return html`<div class="list" aria-hidden="true" .style=${boxStyle(list)}>
    ${heading}<svg viewBox=${VIEW}>${suits}${cards}</svg>
  </div>`;
}
