import type { GameAttributes } from '../../ui/game-definition.ts';
import type { FamilySettings } from './play/settings.ts';
import { BOT_LEVELS, FEWEST_SEATS, HIGHEST_TARGET, LONGEST_NAME } from './rules/record.ts';
import { MOST_HANDS, MOST_SEATS, SCORINGS, type FamilyTable } from './rules/record.ts';
import { parseCount } from './rules/table-rules.ts';

/** A bare word names only these. Any other is a person's name, which it always has been. */
const BARE_LEVELS = ['easy', 'normal', 'hard'] as const;

/** Reads `Ann, person, hard, Robo:keen`: a name or `person`, a bot's level, or a name and a level. */
function parseSeats(text: string): Pick<FamilyTable, 'seats'> | undefined {
  const seats = text.split(',').map((entry) => {
    const [, name = '', kind] = /^(?:(.*):)?(.*)$/s.exec(entry) ?? [];
    const word = kind.trim().toLowerCase();
    const bot = (entry.includes(':') ? BOT_LEVELS : BARE_LEVELS).find((level) => level === word);
    return bot ? { name: name.trim(), bot } : { name: (word === 'person' ? name : entry).trim() };
  });
  const fits = seats.length >= FEWEST_SEATS && seats.length <= MOST_SEATS;
  return fits && seats.every(({ name }) => name.length <= LONGEST_NAME) ? { seats } : undefined;
}

/** Reads `quick` or a number of points. */
function parseTarget(text: string): Pick<FamilyTable, 'target'> | undefined {
  const target = /^\s*quick\s*$/i.test(text) ? 0 : parseCount(text, HIGHEST_TARGET);
  return target === undefined ? undefined : { target };
}

function parseHands(text: string): Pick<FamilyTable, 'handCount'> | undefined {
  const handCount = parseCount(text, MOST_HANDS);
  return handCount ? { handCount } : undefined;
}

const RULE_WORDS = [
  ...SCORINGS,
  'kings-first',
  'draw-at-end',
  'must-play',
  'kings-out',
  'open-hands',
];
export const RULE_CHOICES = `${RULE_WORDS.join(', ')}; but not face-value with chips`;

/** Reads any of the rules' words. A table has one way of scoring. */
export function parseRules(text: string): Omit<FamilyTable, 'seats' | 'target'> | undefined {
  const words: string[] = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const has = (word: string): boolean => words.includes(word);
  if (words.some((word) => !RULE_WORDS.includes(word)) || (has('face-value') && has('chips')))
    return undefined;
  return {
    kingsFirst: has('kings-first'),
    drawAtEnd: has('draw-at-end'),
    mustPlay: has('must-play'),
    kingsOut: has('kings-out'),
    openHands: has('open-hands'),
    scoring: has('chips') ? 'chips' : has('face-value') ? 'face-value' : 'standard',
  };
}

/** Each attribute of the family game's table, with its reader and a description of what it takes. */
const READERS = {
  seats: [
    parseSeats,
    `${FEWEST_SEATS} to ${MOST_SEATS} names of up to ${LONGEST_NAME} letters or bot levels, with commas between`,
  ],
  target: [parseTarget, `quick, or 1 to ${HIGHEST_TARGET}`],
  hands: [parseHands, `1 to ${MOST_HANDS}`],
  rules: [parseRules, RULE_CHOICES],
} as const;

export const readAttributes: GameAttributes<FamilySettings>['read'] = (valueOf, refuse, first) => {
  const askedTable: Partial<FamilyTable> = {};
  for (const [name, [parse, choices]] of Object.entries(READERS)) {
    const text = valueOf(name);
    const asked = text === null ? {} : parse(text);
    if (asked) Object.assign(askedTable, asked);
    else refuse(name, choices);
  }
  const relay = valueOf('relay')?.trim();
  const askedRelay = relay && /^wss?:\/\/[^\s/]\S*$/i.test(relay) ? relay : undefined;
  if (relay && !askedRelay) refuse('relay', 'an address that starts with ws:// or wss://');
  // A page that asks anew while it is open is heeded, whatever the player chose before.
  return { askedTable, askedRelay, overruled: first ? undefined : '' };
};
