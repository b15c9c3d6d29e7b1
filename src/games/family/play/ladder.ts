import { itemAt, withItem } from '../../../core/arrays.ts';
import { BOT_LEVELS, type BotLevel, type Setup } from '../rules/record.ts';

type Rules = Pick<Setup, 'mustPlay'>;

/** Under Must play nobody can hold a card back, so Sharp and Hard play just as Keen does. */
export const playsAs = (level: BotLevel, { mustPlay }: Rules): BotLevel =>
  mustPlay && (level === 'sharp' || level === 'hard') ? 'keen' : level;

export const starsOf = (level: BotLevel, rules: Rules): number =>
  BOT_LEVELS.indexOf(playsAs(level, rules)) + 1;

/** Each step plays better than the one before. Hard, who hoards, is a challenge apart. */
export const ladderOf = (rules: Rules): BotLevel[] =>
  BOT_LEVELS.filter((level) => level !== 'hard' && playsAs(level, rules) === level);

/** For someone who plays alone: their table, with its strongest bot replaced by the next one up. */
export function stepUp(table: Setup): { level: BotLevel; table: Setup } | undefined {
  const ranks = table.seats.map(({ bot }) => (bot ? BOT_LEVELS.indexOf(bot) : -1));
  const strongest = Math.max(...ranks);
  const level = itemAt(ladderOf(table), strongest + 1);
  if (strongest < 0 || !level || ranks.filter((rank) => rank < 0).length > 1) return undefined;
  const seats = withItem(table.seats, ranks.indexOf(strongest), { name: '', bot: level });
  return { level, table: { ...table, seats } };
}
