import { css, html, type TemplateResult } from 'lit';
import type { Card } from '../../core/cards.ts';
import { facesOf, type PileLayout } from './fans.ts';
import { CARD_HEIGHT, box, boxStyle, cardBox, centreOf, type Size } from './geometry.ts';

// In card widths.
const STEP = { x: 0.36, y: 0.62 };
const PADDING = 0.12;

export const spreadStyles = css`
  .spread {
    position: absolute;
    z-index: 500;
    border-radius: 14px;
    background: #101917f2;
    box-shadow:
      0 0 0 1px var(--accent),
      0 8px 24px #0009;
  }
  .under-tabs {
    margin: -4px;
    padding: 4px;
    border-radius: 6px;
    background: #101917;
  }
`;

interface CardLook {
  readonly largePrint?: boolean;
  readonly fourColour?: boolean;
  readonly wanted?: readonly Card[];
}

/** Every card of a pile that is being held, on a tray clear of the finger. */
export function drawSpread(
  { pile, extent, opened, slot: { width } }: PileLayout,
  table: Size,
  { largePrint = false, fourColour = false, wanted }: CardLook,
): TemplateResult {
  // The waste draws its own tabs over this, and so leaves the cross in view.
  if (opened) return html`<div class="spread under-tabs" .style=${boxStyle(opened.area)}></div>`;
  const faces = facesOf(pile);
  const fits = Math.floor((table.width / width - 1 - 3 * PADDING) / STEP.x) + 1;
  const rows = Math.ceil(faces.length / fits);
  const perRow = Math.ceil(faces.length / rows);
  const wide = (1 + (perRow - 1) * STEP.x + 2 * PADDING) * width;
  const tall = (CARD_HEIGHT + (rows - 1) * STEP.y + 2 * PADDING) * width;
  const within = (start: number, most: number): number => Math.max(0, Math.min(start, most));
  const y = extent.y > tall / 2 ? extent.y - tall : extent.y + extent.height;
  const x = centreOf(extent).x - wide / 2;
  const tray = box(within(x, table.width - wide), within(y, table.height - tall), wide, tall);
  return html`<div class="spread" .style=${boxStyle(tray)}>
    ${faces.map((face, index) => {
      const left = (PADDING + (index % perRow) * STEP.x) * width;
      const top = (PADDING + Math.floor(index / perRow) * STEP.y) * width;
      return html`<kc-card
        .card=${face}
        .largePrint=${largePrint}
        .fourColour=${fourColour}
        ?wanted=${wanted?.includes(face)}
        .style=${boxStyle(cardBox(left, top, width))}
      ></kc-card>`;
    })}
  </div>`;
}
