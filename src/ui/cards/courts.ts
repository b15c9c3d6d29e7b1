// The figures are drawn in half units, with x = 0 down the card's middle, which keeps most
// numbers whole and lets a head turn by mirroring. Each holds a staff whose tip is the suit's pip.
import { suitsAt } from './glyphs.ts';
import type { Layer } from './paint.ts';

interface Figure {
  dress: Layer[];
  /** Facing right. Each rank has two looks, which the suits share out. */
  head: (secondLook: boolean) => Layer[];
  staff: Layer[];
}

const ROBE = 'M-88 160v-18c0-30 40-40 68-52h42c28 10 66 6 66 30z';

const HAND_AND_SASH: Layer[] = [
  ['trim', 'M54 104q-14 8-18 26l38-6 2-18z'],
  ['skin', 'M58 92h12c7 0 7 17 0 17H58c-9-1-9-16 0-17z'],
  ['line', 'M65 98h9m-9 5h9'],
  ['gold', 'M-88 154 88 114v12L-88 166z'],
  ['jewels', 'M-82 158.6 84 121'],
];

const FACE: Layer[] = [
  ['skin', 'M-20 46h43c3 24-2 45-18 45-15 0-25-12-25-26z'],
  ['blush', 'M-9 73h0'],
  ['line', 'M-12 56q6-4 12-1m21 0q-8-4-12 1l3 17-6 2M-12 63q6-5 12 0m11 0q5-5 10 0'],
  ['dots', 'M-5 63h0m21 0h0'],
];

const JACK: Figure = {
  dress: [
    ['trim', 'M-30 96h62l-2 38-62 14z'],
    ['thread', 'M-20 100v44m10-44v42m20-42v38m10-38v34'],
    ['linen', 'M-16 88-38 98l18 18L0 104l20 12 16-20-22-8z'],
  ],
  head: (moustached) => [
    ['skin', 'M-16 46h35q3 8 2 13l7 13-6 3q2 4-1 7 3 10-11 9v8q-12 10-26-2z'],
    ['blush', 'M8 74h0'],
    ['line', 'M6 56q6-3 12 0M7 63q5-4 10-1m4 18-6-1'],
    ['dots', 'M14 63h0'],
    ['hair', 'M-24 46H4c0 14-8 14-5 27 3 14-9 20-23 17-16-4-8-22 0-44z'],
    ['line', 'M-8 58c-6 10 2 18-6 24m-4-22c-4 8 0 14-6 20'],
    ...(moustached ? ([['hair', 'M22 75q-8 0-13 3l-3-3c0 10 12 7 17 3z']] as Layer[]) : []),
    [
      'robe',
      moustached
        ? 'M-26 50c-6-34 30-38 46-12l18 3-12 6z'
        : 'M-26 50c-20-14 2-27 28-27 28 0 42 12 20 22z',
    ],
    ['gold', 'M-28 47l52-7 1 8-53 7z'],
    ['linen', 'M6 44C4 20-20 10-42 24l9 2-5 7 11-1-2 6q20-4 35 6z'],
    ['line', 'M6 44q-12-20-34-20'],
  ],
  staff: [
    ['trim', 'M62 61H36l9 9-9 9h26z'],
    ['gold', 'M62 58h4v60h-4z'],
  ],
};

const QUEEN: Figure = {
  dress: [
    ['trim', 'M-42 98h84l-18 38-46 10z'],
    ['linen', 'M-44 100c10 42 78 42 88-4L0 92z'],
  ],
  head: (veiled) => [
    veiled
      ? ['trim', 'M0 34c-42 0-32 44-45 68l45 8 45-8C32 78 42 34 0 34z']
      : [
          'hair',
          'M0 34c-36 0-30 32-36 44-12 16 2 20-2 32 22 2 54 2 76 0-4-12 10-16-2-32C30 66 38 34 0 34z',
        ],
    ['skin', 'M-8 80v14q-6 6-18 8c6 26 50 26 54 0q-12-2-16-8V80z'],
    ['jewels', 'M-12 100q14 18 28-1'],
    ...FACE,
    ['lips', 'M-2 79q5 0 7 .5 3-1 8-.5-7 10-15 0z'],
    ['hair', 'M6 44C0 54-12 50-16 62q0 16-8 22c-8-14-6-34 4-42h42q8 10 3 22C22 52 10 54 6 44z'],
    ['gold', 'M-19 45l-5-15q9 0 14 6 2-9 11-13 9 4 11 13 5-6 14-6l-5 15q-20-6-40 0z'],
    ['pearls', 'M-25 27h0m26-7h0m26 7h0M-19 80h0'],
  ],
  staff: [
    ['leaf', 'M62.5 59h3v59h-3z'],
    ['leaf', 'M62 87C50 85 46 75 46 67c12 2 16 10 16 20m4-8c1-12 8-16 17-16 0 10-6 16-17 16'],
  ],
};

const KING: Figure = {
  dress: [
    ['trim', 'M-24 100h48v34l-48 12z'],
    ['linen', 'M-20 88q-26 6-46 18 12 22 44 26l22-22 22 20q26-4 36-33L22 88z'],
    ['dots', 'M-50 107v2m14-9v2m0 15v2m14-7v2m48 4v2m8-18v2m8 6v2'],
  ],
  head: (elder) => {
    const hair = elder ? 'silver' : 'hair';
    return [
      [hair, 'M-22 46c-10 12-6 24-12 34-4 10 8 16 16 10h40c10 4 16-4 11-12-5-10 0-22-8-32z'],
      ...FACE,
      [
        hair,
        'M-20 64q3 14 14 16h20q8-2 10-14' +
          (elder
            ? 'c8 22 2 42-6 58Q8 118 4 108q-4 10-14 14c-12-16-18-36-10-58z'
            : 'C32 92 22 110 4 112c-20-2-30-22-24-48z'),
      ],
      ['lips', 'M-1 83h13q-6 9-13 0z'],
      [hair, 'M6 76c-8-4-12 8-22 3 3 11 18 10 22 3 4 7 17 8 20-3-9 5-12-7-20-3z'],
      ['line', 'M-11 92q0 7 4 12m12-10v9m12-11q0 7-3 12'],
      ['robe', 'M-24 42c0-26 50-26 50 0z'],
      ['gold', 'M-23 44l-9-22 19 14L1 20l14 16 19-14-9 22z'],
      ['gold', 'M-25 42q26-5 52 0v9q-26-5-52 0z'],
      ['jewels', 'M-19 45.5q20-3 41 0'],
      ['pearls', 'M-33 20h0m34-2h0m34 2h0'],
    ];
  },
  staff: [['gold', 'M52 60h24q-2 7-9 8v3c7 2 7 10 0 12v35h-6V83c-7-2-7-10 0-12v-3q-7-1-9-8z']],
};

const FIGURES = [JACK, QUEEN, KING];
const UPRIGHT = 'translate(50)scale(.5)';
const MIRRORED = 'translate(50)scale(-.5 .5)';
const EMBROIDERY = ['56 234', '76 256', '44 265'];

/** The upper half of a Jack (0), Queen (1) or King (2). */
export function courtFigure(court: number, suit: number): Layer[] {
  const { dress, head, staff } = FIGURES[court];
  const placed = (layers: Layer[], transform: string): Layer[] =>
    layers.map(([paint, path]) => [paint, path, transform]);
  return [
    ['robe', ROBE, UPRIGHT],
    ['brass', suitsAt(suit, EMBROIDERY), 'scale(.27)'],
    ...placed(dress, UPRIGHT),
    ...placed(head(suit % 2 === 1), suit < 2 ? MIRRORED : UPRIGHT),
    ...placed([...staff, ...HAND_AND_SASH], UPRIGHT),
  ];
}
