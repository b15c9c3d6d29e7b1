import { circle, draw, shape, type Layer } from './paint.ts';

export const BACKS = ['lattice', 'waves', 'stars'] as const;
export type Back = (typeof BACKS)[number];

/** Squares of 14 that repeat without a seam. */
const TILES: Record<Back, string> = {
  lattice:
    'M0 0l14 14M14 0 0 14M7-3l3 3-3 3-3-3zm0 14 3 3-3 3-3-3zM0 6l1 1-1 1-1-1zm14 0 1 1-1 1-1-1z',
  waves:
    'M0 7a1 1 0 0 1 14 0M2.5 7a1 1 0 0 1 9 0M5 7a1 1 0 0 1 4 0M-7 14a1 1 0 0 1 14 0 1 1 0 0 1 14 0M-4.5 14a1 1 0 0 1 9 0m5 0a1 1 0 0 1 9 0M-2 14a1 1 0 0 1 4 0m10 0a1 1 0 0 1 4 0',
  stars:
    'M7 3q0 4 3 4-3 0-3 4 0-4-3-4 3 0 3-4M-1 0l1 1 1-1m12 0 1 1 1-1m0 14-1-1-1 1M1 14l-1-1-1 1',
};

const TILE_FILLS: Record<Back, string> = { lattice: '#fff2', waves: 'none', stars: '#e9bb55' };

const CROWN = 'M41 74l-3-11 7 4 5-8 5 8 7-4-3 11zm0 1.5h18V78H41z';

const MEDALLION: Layer[] = [
  ['ground', circle(23)],
  ['rays', circle(20)],
  ['ground', circle(17)],
  ['brass', CROWN],
];

const TILE = { id: 'tile', x: 8, y: 7, width: 14, height: 14, patternUnits: 'userSpaceOnUse' };
const GROUND = { x: 4.5, y: 4.5, width: 91, height: 131, rx: 4.5 };
const FIELD = { x: 8, y: 8, width: 84, height: 124, rx: 2 };

export const drawBack = (back: Back): SVGElement[] => [
  shape('pattern', TILE, ...draw([['weave', TILES[back]]], { weave: TILE_FILLS[back] })),
  shape('rect', { ...GROUND, fill: 'currentColor', stroke: 'none' }),
  shape('rect', { ...FIELD, stroke: '#e9bb55', fill: 'url(#tile)' }),
  ...draw(MEDALLION),
];
