import { svg, type SVGTemplateResult } from 'lit';
import { draw } from './paint.ts';

export const BACKS = ['lattice', 'waves', 'stars'] as const;
export type Back = (typeof BACKS)[number];

const TILES: Record<Back, string> = {
  lattice: 'M0 0l12 12M12 0 0 12',
  waves: 'M0 6q3-6 6 0t6 0',
  stars: 'M6 2q0 4 4 4-4 0-4 4 0-4-4-4 4 0 4-4',
};

export const drawBack = (back: Back): SVGTemplateResult =>
  svg`<pattern id="tile" x="2" y="4" width="12" height="12" patternUnits="userSpaceOnUse">${draw([['thread', TILES[back]]])}</pattern><rect x="5" y="5" width="90" height="130" rx="4" fill="currentColor" /><rect x="8" y="10" width="84" height="120" fill="url(#tile)" />`;
