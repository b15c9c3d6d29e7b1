// The strokes that every portrait is drawn with, on a square of 64.
import { svg, type SVGTemplateResult } from 'lit';

export const INK = '#2a2230';
export const CREAM = '#fff6e3';

export const fill = (colour: string, path: string): SVGTemplateResult =>
  svg`<path fill=${colour} d=${path} />`;

export const line = (path: string, width = 1.5, colour = INK): SVGTemplateResult =>
  svg`<path fill="none" stroke=${colour} stroke-width=${width} d=${path} />`;

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0 ${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** An oval on each side of the middle. */
export const pair = (apart: number, y: number, rx: number, ry = rx): string =>
  oval(32 - apart, y, rx, ry) + oval(32 + apart, y, rx, ry);

export const eyes = (apart: number, y: number, size = 2.4): SVGTemplateResult[] => [
  fill(INK, pair(apart, y, size, size * 1.15)),
  fill('#fff', [-apart, apart].map((x) => oval(32.8 + x, y - 0.9, size * 0.36)).join('')),
];

export const SHOULDERS = 'M8 66c1-13 10-17 24-17s23 4 24 17z';
