// Whether the player is getting better: the mistakes of the games that have been judged.
import * as v from 'valibot';
import { firstOf } from '../../../../core/arrays.ts';
import type { SettingsOf } from '../../../../storage/settings.ts';
import { HABITS, type Habit } from '../../rules/habits.ts';

const judgedGame = v.object({
  /** Of the game's record, and when it ended. */
  id: v.string(),
  at: v.number(),
  /** One for each mistake. */
  habits: v.array(v.picklist(HABITS)),
});
export type JudgedGame = v.InferOutput<typeof judgedGame>;

export const progressSettings = {
  /** An imported backup adds its own to these, so read them through `inOrder`. */
  judgedGames: v.optional(v.array(judgedGame), () => []),
};
export type ProgressSettings = SettingsOf<typeof progressSettings>;

/** How many games make "lately". */
const RECENT_GAMES = 10;
/** With fewer earlier games than this, there is nothing to compare with. */
const FEWEST_EARLIER = 3;

export interface Progress {
  readonly recent: readonly JudgedGame[];
  /** Mistakes a game, to one decimal: lately, and in as many games before that. */
  readonly now: number;
  readonly before?: number;
  /** The habit behind most of the recent mistakes. */
  readonly habit?: Habit;
}

const meanOf = (games: readonly JudgedGame[]): number =>
  Math.round((10 * games.flatMap(({ habits }) => habits).length) / games.length) / 10;

/** Each game once, oldest first. */
export const inOrder = (games: readonly JudgedGame[]): JudgedGame[] =>
  [...new Map(games.map((game) => [game.id, game])).values()].sort(
    (one, other) => one.at - other.at,
  );

export function progressOf(games: readonly JudgedGame[]): Progress | undefined {
  const judged = inOrder(games);
  const recent = judged.slice(-RECENT_GAMES);
  const earlier = judged.slice(-2 * RECENT_GAMES, -RECENT_GAMES);
  if (!recent.length) return undefined;
  const all = recent.flatMap(({ habits }) => habits);
  const countOf = (habit: Habit): number => all.filter((one) => one === habit).length;
  return {
    recent,
    now: meanOf(recent),
    before: earlier.length < FEWEST_EARLIER ? undefined : meanOf(earlier),
    habit: firstOf(HABITS.filter(countOf).sort((one, other) => countOf(other) - countOf(one))),
  };
}

/** In how many of the recent games a habit showed. */
export const gamesWith = ({ recent }: Progress, habit: Habit): number =>
  recent.filter(({ habits }) => habits.includes(habit)).length;
