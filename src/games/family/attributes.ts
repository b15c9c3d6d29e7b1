import type { GameAttributes } from '../../ui/game-definition.ts';
import type { FamilySettings } from './play/settings.ts';
import { BOT_LEVELS, FEWEST_SEATS, HIGHEST_TARGET, LONGEST_NAME } from './rules/record.ts';
import { MOST_SEATS, type FamilyTable } from './rules/record.ts';

/** Reads `Ann, person, hard, Robo:easy`: a name or `person`, a bot's level, or a name and a level. */
function parseSeats(text: string): Pick<FamilyTable, 'seats'> | undefined {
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
function parseTarget(text: string): Pick<FamilyTable, 'target'> | undefined {
  if (/^\s*quick\s*$/i.test(text)) return { target: 0 };
  const target = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  return target >= 1 && target <= HIGHEST_TARGET ? { target } : undefined;
}

/** Reads `standard`, or any of `kings-first` and `draw-at-end`. */
function parseRules(text: string): Pick<FamilyTable, 'kingsFirst' | 'drawAtEnd'> | undefined {
  const words: string[] = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (words.some((word) => !['standard', 'kings-first', 'draw-at-end'].includes(word)))
    return undefined;
  return { kingsFirst: words.includes('kings-first'), drawAtEnd: words.includes('draw-at-end') };
}

/** Each attribute of the family game's table, with its reader and a description of what it takes. */
const READERS = {
  seats: [
    parseSeats,
    `${FEWEST_SEATS} to ${MOST_SEATS} names of up to ${LONGEST_NAME} letters or bot levels, with commas between`,
  ],
  target: [parseTarget, `quick, or 1 to ${HIGHEST_TARGET}`],
  rules: [parseRules, 'standard, kings-first, draw-at-end'],
} as const;

export const tableAttributes: GameAttributes<FamilySettings> = {
  names: Object.keys(READERS),
  read(valueOf, refuse) {
    const askedTable: Partial<FamilyTable> = {};
    for (const [name, [parse, choices]] of Object.entries(READERS)) {
      const text = valueOf(name);
      const asked = text === null ? {} : parse(text);
      if (asked) Object.assign(askedTable, asked);
      else refuse(name, choices);
    }
    return { askedTable };
  },
};
