import { createContext } from '@lit/context';
import { html, type TemplateResult } from 'lit';

/** Ace to King, as the centre lines of strokes: 20 tall from y = 0, and centred on x = 7. */
const RANK_PATHS = [
  'M1.5 20 7 0l5.5 20M3.5 14h7M0 20h3.5m7 0H14',
  'M1 5c0-7 12-7 12 0 0 6-12 8-12 15h12v-2',
  'M1.5 2V0h11L6 8c9.5-1 9.5 12.3.5 12.3Q2.5 20.3 1 17',
  'M10.5 20V0L0 14h14.5',
  'M12 0H3L2 9.5c4-4 11.3-2 11.3 4.2C13.3 21 4 22 1 17',
  'M11.5 1C5-2.5.8 3.5.8 14a6.2 6.2 0 1 0 0-.1',
  'M1 2.5V0h12Q6 9 5.5 20',
  'M7 9a5.3 4.6 0 1 0-.1 0 6.3 5.6 0 1 0 .1 0',
  'M2.5 19C9 22.5 13.2 16.5 13.2 6a6.2 6.2 0 1 0 0 .1',
  'M-1.5 2 1 0v20M6.5 6c0-8.3 9.5-8.3 9.5 0v8c0 8.3-9.5 8.3-9.5 0z',
  'M6.5 0H14m-3.5 0v14.5c0 7.7-10 7.7-10 0',
  'M0 8C0-3 14-3 14 8v4c0 11-14 11-14 0zm7 5.5q3 7.5 8 7.5',
  'M2 0v20M0 0h4M0 20h4M12.5 0 2 12.5M6.5 8l6 12M10.5 0H14m-3.5 20H14',
];

/** By rank, the strokes that a language has in place of those. */
export type OwnIndices = Readonly<Partial<Record<number, { path: string }>>> | undefined;
export const indicesContext = createContext<OwnIndices>(Symbol('indices'));

export const rankPath = (rank: number, indices: OwnIndices): string =>
  indices?.[rank]?.path ?? RANK_PATHS[rank];

/**
 * Clubs, diamonds, hearts and spades, each within a square of 20. They are relative to their
 * centre, so one path can hold many of them.
 */
const SUIT_PATHS = [
  'm-4 10q3-2 3.2-6.5a4.7 4.7 0 1 1-2.6-5.8 4.7 4.5 0 1 1 6.8 0 4.7 4.7 0 1 1-2.6 5.8q.2 4.5 3.2 6.5z',
  'm0-10q3.5 5.5 8.2 10-4.7 4.5-8.2 10-3.5-5.5-8.2-10 4.7-4.5 8.2-10z',
  'm0 10c-3-5.5-9.5-9-9.5-14.3 0-6.2 8-7.2 9.5-.9 1.5-6.3 9.5-5.3 9.5.9 0 5.3-6.5 8.8-9.5 14.3z',
  'm0-10c3 4.5 9 7.5 9 12.3 0 4.7-6 5.7-8.2 1.7q.2 4 3.2 6h-8q3-2 3.2-6c-2.2 4-8.2 3-8.2-1.7 0-4.8 6-7.8 9-12.3z',
];

/** One path with a suit's shape at each of the centres, which are written `x y`. */
export const suitsAt = (suit: number, centres: string[]): string =>
  centres.map((centre) => 'M' + centre + SUIT_PATHS[suit]).join('');

/** A rank (0 is the Ace) in the current colour. All ranks share one box, so they match in size. */
export const rankGlyph = (rank: number, indices: OwnIndices): TemplateResult =>
  html`<svg viewBox="-3.5 -2.5 21.5 25.5" aria-hidden="true">
    <path
      d=${rankPath(rank, indices)}
      fill="none"
      stroke="currentColor"
      stroke-width="3.5"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </svg>`;

/** A suit (0 is clubs) in the current colour. */
export const suitGlyph = (suit: number): TemplateResult =>
  html`<svg viewBox="-10 -10 20 20" aria-hidden="true">
    <path d=${suitsAt(suit, ['0 0'])} fill="currentColor" />
  </svg>`;
