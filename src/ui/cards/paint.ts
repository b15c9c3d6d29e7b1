import { lastOf } from '../../core/arrays.ts';

/** The SVG attributes of each paint. Whatever a paint leaves out is inherited from the card. */
const PAINTS = {
  // These three get their fill from the drawing, since it differs from suit to suit.
  trim: {},
  skin: {},
  hair: {},
  line: {},
  rank: { stroke: 'currentColor', 'stroke-width': 3.5 },
  bold: { stroke: 'currentColor', 'stroke-width': 4.1 },
  silver: { fill: '#e4e6ea' },
  pip: {
    fill: 'currentColor',
    'fill-opacity': 'var(--pip-opacity)',
    stroke: 'currentColor',
    'stroke-width': 'var(--pip-outline)',
  },
  panel: { fill: '#e9bb5530', stroke: '#c99a35', 'stroke-width': 0.7 },
  robe: { fill: 'currentColor' },
  gold: { fill: '#e9bb55' },
  linen: { fill: '#fffdf7' },
  leaf: { fill: '#3d9370' },
  brass: { fill: '#e9bb55', stroke: 'none' },
  lips: { fill: '#c4262e', stroke: 'none' },
  blush: { stroke: '#e0504040', 'stroke-width': 11 },
  dots: { 'stroke-width': 4.2 },
  jewels: { stroke: 'currentColor', 'stroke-width': 4.5, 'stroke-dasharray': '0 8' },
  pearls: { stroke: 'currentColor', 'stroke-width': 6 },
  thread: { stroke: '#e9bb55' },
  // A period of pi closes evenly round any whole radius.
  rays: {
    stroke: '#c99a35',
    'stroke-width': 3.5,
    'stroke-linecap': 'butt',
    'stroke-dasharray': '0.8 2.3416',
  },
  ground: { fill: 'currentColor', stroke: '#e9bb55' },
  weave: { stroke: '#f6dca0a0', 'stroke-width': 0.7 },
};

/** One path of a drawing. A drawing lists its layers from the bottom up. */
export type Layer = [paint: keyof typeof PAINTS, path: string, transform?: string];

/** Built by hand: a drawing never changes, so a template would only be slower. */
export function shape(name: string, attributes: object, ...children: Node[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/**
 * `fills` gives the colours that belong to this drawing, by paint. Neighbours share their transform,
 * since each element that has one adds to the work of every frame.
 */
export function draw(layers: Layer[], fills: Partial<Record<string, string>> = {}): SVGElement[] {
  const runs: Layer[][] = [];
  for (const layer of layers) {
    const run = lastOf(runs);
    if (run && run[0][2] === layer[2]) run.push(layer);
    else runs.push([layer]);
  }
  const pathOf = ([paint, d]: Layer, more = {}): SVGElement =>
    shape('path', { class: paint, fill: fills[paint] ?? 'none', ...PAINTS[paint], d, ...more });
  return runs.map((run) => {
    const transform = run[0][2] ?? '';
    return run.length === 1
      ? pathOf(run[0], { transform })
      : shape('g', { transform }, ...run.map((layer) => pathOf(layer)));
  });
}

export const place = (x: number, y: number, scale: number): string =>
  `translate(${x} ${y})scale(${scale})`;

/** A circle about the card's centre. */
export const circle = (radius: number): string =>
  `M50 ${70 - radius}a1 1 0 0 0 0 ${2 * radius} 1 1 0 0 0 0-${2 * radius}z`;
