// The entry `kings-corner/engine`. Names here are kept for ever: add to them, never change one.
export { IllegalMoveError } from './playing.ts';
export { solitaire } from './solitaire.ts';
export type { Mistake, Review, Solitaire, SolitairePile, Solution } from './solitaire.ts';
export { family, matchWinners } from './family.ts';
export type { BotLevel, FamilyHand, FamilyOptions, FamilyPile, Standing } from './family.ts';
