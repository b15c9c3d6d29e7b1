import type { Layer } from './paint.ts';

const ROBE: Layer[] = [
  ['robe', 'M6 80C6 60 22 54 41 46h18c15 5 35 4 35 14z'],
  ['trim', 'M38 48h24l-3 20-18 4z'],
];
const FACE: Layer[] = [
  ['skin', 'M40 22h20v12c0 7-5 11-10 11s-10-4-10-11z'],
  ['line', 'M43 28q3-2 6 0m9 0q-3-2-5.5 0l1 8h-3'],
  ['eyes', 'M46 31h0m10 0h0'],
];
const JACK: Layer[] = [
  ['hair', 'M38 22h24l3 18H35z'],
  ...FACE,
  ['robe', 'M37 24c-8-14 28-18 27-2z'],
];
const QUEEN: Layer[] = [
  ['hair', 'M38 22h24l7 32H31z'],
  ...FACE,
  ['gold', 'M40 23l-3-10 8 5 5-8 5 8 8-5-3 10z'],
];
const KING: Layer[] = [
  ...FACE,
  ['hair', 'M39 32q3 7 11 6 8 1 11-6 2 16-11 24-13-8-11-24z'],
  ['gold', 'M38 24 35 9l9 7 6-8 6 8 9-7-3 15z'],
];

/** The upper half of a Jack (0), Queen (1) or King (2). */
export const courtFigure = (court: number, _suit: number): Layer[] => [
  ...ROBE,
  ...[JACK, QUEEN, KING][court],
];
