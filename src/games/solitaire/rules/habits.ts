/**
 * What a mistake is filed under. The review finds them, and each has a lesson.
 *
 * - `cover`: turning the stock over a card that had a place
 * - `idle`: turning it while a space could have taken that card
 * - `dig`: turning it before moves in the cross that make room
 * - `space`: spending a space for nothing
 * - `haste`: playing a card too soon
 * - `ending`: missing a win once every card is known
 */
export const HABITS = ['cover', 'idle', 'dig', 'space', 'haste', 'ending'] as const;
export type Habit = (typeof HABITS)[number];
