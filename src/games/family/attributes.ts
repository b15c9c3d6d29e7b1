import {
  BOT_LEVELS,
  FEWEST_SEATS,
  HIGHEST_TARGET,
  LONGEST_NAME,
  MOST_SEATS,
} from '../../core/record.ts';
import type { FamilyTable } from '../../core/record.ts';

/** Reads `Ann, person, hard, Robo:easy`: a name or `person`, a bot's level, or a name and a level. */
export function parseSeats(text: string): Pick<FamilyTable, 'seats'> | undefined {
  const seats = text.split(',').map((entry) => {
    const [, name = '', kind] = /^(?:(.*):)?(.*)$/s.exec(entry) ?? [];
    const word = kind.trim().toLowerCase();
    const bot = BOT_LEVELS.find((level) => level === word);
    return bot ? { name: name.trim(), bot } : { name: (word === 'person' ? name : entry).trim() };
  });
  const fits = seats.length >= FEWEST_SEATS && seats.length <= MOST_SEATS;
  return fits && seats.every(({ name }) => name.length <= LONGEST_NAME) ? { seats } : undefined;
}

/** Reads `quick` or a number of points. */
export function parseTarget(text: string): Pick<FamilyTable, 'target'> | undefined {
  if (/^\s*quick\s*$/i.test(text)) return { target: 0 };
  const target = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  return target >= 1 && target <= HIGHEST_TARGET ? { target } : undefined;
}

/** Reads `standard`, or any of `kings-first` and `draw-at-end`. */
export function parseRules(
  text: string,
): Pick<FamilyTable, 'kingsFirst' | 'drawAtEnd'> | undefined {
  const words: string[] = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (words.some((word) => !['standard', 'kings-first', 'draw-at-end'].includes(word)))
    return undefined;
  return { kingsFirst: words.includes('kings-first'), drawAtEnd: words.includes('draw-at-end') };
}

/** Each attribute of the family game's table, with its reader and a description of what it takes. */
export const TABLE_ATTRIBUTES = {
  seats: [
    parseSeats,
    `${FEWEST_SEATS} to ${MOST_SEATS} names of up to ${LONGEST_NAME} letters or bot levels, with commas between`,
  ],
  target: [parseTarget, `quick, or 1 to ${HIGHEST_TARGET}`],
  rules: [parseRules, 'standard, kings-first, draw-at-end'],
} as const;
