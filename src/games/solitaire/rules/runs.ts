// Moving several cards of a cross pile at once.
import { topOf } from '../../../core/rules.ts';
import { CROSS, buildsOn, type SolitaireState } from './rules.ts';

type CrossPile = (typeof CROSS)[number];

/** The uppermost `count` cards of one cross pile, and the cross pile that they are to lie on. */
export interface Run {
  readonly from: CrossPile;
  readonly to: CrossPile;
  readonly count: number;
}

const isCross = (name: string): name is CrossPile => (CROSS as readonly string[]).includes(name);

/**
 * The run that is meant by taking `held` cards from one pile to another. A space takes just those.
 * A card takes the run that fits it, since a finger easily lands on the wrong tab.
 */
export function runFor(state: SolitaireState, from: string, to: string, held = 1): Run | undefined {
  if (!isCross(from) || !isCross(to) || from === to) return undefined;
  const under = topOf(state[to]);
  const fitting = state[from].flatMap((card, index, { length }) =>
    under === undefined || buildsOn(card, under) ? [length - index] : [],
  );
  const [count] = fitting.sort((one, other) => Math.abs(one - held) - Math.abs(other - held));
  return count > 1 ? { from, to, count } : undefined;
}
