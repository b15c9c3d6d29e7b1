import { svg, type SVGTemplateResult } from 'lit';
import { ACE, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { courtFigure } from './courts.ts';
import { RANK_PATHS, SUIT_PATHS } from './glyphs.ts';
import { circle, draw, type Layer } from './paint.ts';

const JACK = 10;

/** A face is a half that is repeated upside down, between layers that are drawn once. */
interface Face {
  under?: Layer[];
  half?: Layer[];
  over?: Layer[];
}

// The top row of pips lies in the strip that shows when cards are fanned downwards.
const TOP = ['0 -56'];
const CORNERS = ['-15.5 -56', '15.5 -56'];
const FLANKS = ['-15.5 0', '15.5 0'];
const INNER = ['-15.5 -19', '15.5 -19'];
const CENTRE = ['0 0'];
const BETWEEN = ['0 -28'];

/** For Two to Ten: the pips repeated upside down, and those that stand alone. */
const PIP_LAYOUTS: [repeated: string[], single: string[]][] = [
  [TOP, []],
  [TOP, CENTRE],
  [CORNERS, []],
  [CORNERS, CENTRE],
  [CORNERS, FLANKS],
  [CORNERS, [...FLANKS, ...BETWEEN]],
  [[...CORNERS, ...BETWEEN], FLANKS],
  [[...CORNERS, ...INNER], CENTRE],
  [[...CORNERS, ...INNER, '0 -37.5'], []],
];

const PANEL =
  'M31 6h59q4 0 4 4v73q0 4-4 4H77q-4 0-4 4v39q0 4-4 4H10q-4 0-4-4V57q0-4 4-4h13q4 0 4-4V10q0-4 4-4z';

const place = (x: number, y: number, scale: number): string =>
  `translate(${x} ${y})scale(${scale})`;

const pip = (suit: number, x: number, y: number, scale: number): Layer => [
  'pip',
  'M0 0' + SUIT_PATHS[suit],
  place(x, y, scale),
];

const pips = (suit: number, centres: string[]): Layer => [
  'pip',
  centres.map((centre) => 'M' + centre + SUIT_PATHS[suit]).join(''),
  place(50, 70, 0.9),
];

function classicFace(rank: number, suit: number): Face {
  const index: Layer[] = [['rank', RANK_PATHS[rank], place(7, 8, 1)], pip(suit, 14, 41, 0.75)];
  if (rank === ACE)
    return {
      half: [...index, pip(suit, 84, 18, 0.9)],
      over: [
        ['panel', circle(30)],
        ['rays', circle(35)],
        pip(suit, 50, 70, 2.2),
        ['thread', 'M0 0' + SUIT_PATHS[suit], place(50, 70, 1)],
      ],
    };
  if (rank >= JACK) {
    return {
      under: [['panel', PANEL]],
      half: [...index, ...courtFigure(rank - JACK, suit), pip(suit, 82, 19, 0.9)],
    };
  }
  const [repeated, single] = PIP_LAYOUTS[rank - 1];
  return { half: [...index, pips(suit, repeated)], over: [pips(suit, single)] };
}

const largePrintFace = (rank: number, suit: number): Face => ({
  over: [
    ['rank', RANK_PATHS[rank], place(7, 8, 1)],
    pip(suit, 14, 43, 1),
    pip(suit, 82, 18, 1.2),
    ['rank', RANK_PATHS[rank], place(42, 42, 2.2)],
    pip(suit, 58, 114, 2),
  ],
});

export function drawFace(card: Card, largePrint: boolean): SVGTemplateResult {
  const layOut = largePrint ? largePrintFace : classicFace;
  const { under = [], half = [], over = [] } = layOut(rankOf(card), suitOf(card));
  return svg`${draw(under)}<g id="half">${draw(half)}</g><use href="#half" transform="rotate(180 50 70)" />${draw(over)}`;
}
