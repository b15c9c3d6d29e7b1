import { DRAW, type Move } from '../../../core/rules.ts';

/** A line as far as its first turn of the stock, which is included; all of it if it has none. */
export const firstTurnOf = (line: readonly Move[]): Move[] =>
  line.slice(0, line.indexOf(DRAW) + 1 || line.length);
