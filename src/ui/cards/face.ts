import { ACE, rankOf, suitOf, type Card } from '../../core/cards.ts';
import { courtFigure } from './courts.ts';
import { suitsAt } from './glyphs.ts';
import { circle, draw, place, shape, type Layer } from './paint.ts';

// Every face shows its rank and suit twice over: within its left 26 units, for cards fanned
// sideways, and within its top 30, for cards fanned downwards.

/** A half that is repeated upside down, over layers that are drawn once. */
interface Face {
  once: Layer[];
  half: Layer[];
}

const JACK = 10;

/** By suit. */
const COURT_COLOURS = [
  { trim: '#2f8468', hair: '#a85a2c', skin: '#f3cda6' },
  { trim: '#f0a04b', hair: '#6b3d28', skin: '#fde3c8' },
  { trim: '#2a4a85', hair: '#f4dc9a', skin: '#fde3c8' },
  { trim: '#4673b8', hair: '#574a5e', skin: '#e9bc92' },
];

// Pips' centres from the middle of the card, before scaling.
const TOP = ['0 -45'];
const CORNERS = ['-13 -51', '13 -51'];
const FLANKS = ['-13 0', '13 0'];
const TWO_ROWS = ['-15.5 -57', '15.5 -57', '-15.5 -19', '15.5 -19'];
const CENTRE = ['0 0'];
const BETWEEN = ['0 -25.5'];

/** Two to Ten. */
const PIP_LAYOUTS: [half: string[], once: string[], scale?: number][] = [
  [TOP, [], 1.15],
  [TOP, CENTRE, 1.15],
  [CORNERS, []],
  [CORNERS, CENTRE],
  [CORNERS, FLANKS],
  [CORNERS, [...FLANKS, ...BETWEEN]],
  [[...CORNERS, ...BETWEEN], FLANKS],
  [TWO_ROWS, CENTRE, 0.9],
  [[...TWO_ROWS, '0 -38'], [], 0.9],
];

/** The frame of a court, stepped round both indices. */
const PANEL =
  'M31 6h59q4 0 4 4v73q0 4-4 4H77q-4 0-4 4v39q0 4-4 4H10q-4 0-4-4V57q0-4 4-4h13q4 0 4-4V10q0-4 4-4z';

/** By suit, the height at which an Ace's pip looks centred in its ring. */
const ACE_CENTRES = [68, 70, 73, 67.5];
const ACE_STAR = 'M50 62q1 7 7 8-6 1-7 8-1-7-7-8 6-1 7-8';

const pip = (suit: number, x: number, y: number, scale: number, centres = CENTRE): Layer => [
  'pip',
  suitsAt(suit, centres),
  place(x, y, scale),
];

function classicFace(rank: number, suit: number, letter: string): Face {
  const index: Layer[] = [['rank', letter, place(7, 7, 1)], pip(suit, 14, 40, 0.8)];
  const cornerPip = pip(suit, 82, 19, 0.95);
  if (rank === ACE) {
    return {
      once: [
        ['panel', circle(28)],
        ['rays', circle(32)],
        pip(suit, 50, ACE_CENTRES[suit], 2.1),
        ['brass', ACE_STAR],
      ],
      half: [...index, cornerPip],
    };
  }
  if (rank >= JACK) {
    return {
      once: [['panel', PANEL]],
      half: [...index, ...courtFigure(rank - JACK, suit), cornerPip],
    };
  }
  const [half, once, scale = 1] = PIP_LAYOUTS[rank - 1];
  return {
    once: [pip(suit, 50, 70, scale, once)],
    half: [...index, pip(suit, 50, 70, scale, half)],
  };
}

const largePrintFace = (suit: number, letter: string): Face => ({
  once: [
    ['bold', letter, place(6.5, 6, 1.02)],
    pip(suit, 14, 42, 0.95),
    pip(suit, 82, 17, 1.15),
    ['bold', letter, place(38, 40, 2.25)],
    pip(suit, 54, 114, 1.9),
  ],
  half: [],
});

/** `letter` is the stroke of its index. */
export function drawFace(card: Card, letter: string, largePrint: boolean): SVGElement[] {
  const suit = suitOf(card);
  const { once, half } = largePrint
    ? largePrintFace(suit, letter)
    : classicFace(rankOf(card), suit, letter);
  return [
    ...draw(once),
    shape('g', { id: 'half' }, ...draw(half, COURT_COLOURS[suit])),
    shape('use', { href: '#half', transform: 'rotate(180 50 70)' }),
  ];
}
