import type { GameAttributes } from '../../ui/game-definition.ts';
import type { FamilySettings } from './play/settings.ts';
import { BOT_LEVELS, FEWEST_SEATS, HIGHEST_TARGET, LONGEST_NAME } from './rules/record.ts';
import { MOST_HANDS, MOST_SEATS, SCORINGS, type Setup } from './rules/record.ts';
import { parseCount } from './rules/match-rules.ts';

/** Reads `Ann, person, hard, Robo:keen`: a name or `person`, a bot's level, or a name and a level. */
function parseSeats(text: string): Pick<Setup, 'seats'> | undefined {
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
function parseTarget(text: string): Pick<Setup, 'target'> | undefined {
  const target = /^\s*quick\s*$/i.test(text) ? 0 : parseCount(text, HIGHEST_TARGET);
  return target === undefined ? undefined : { target };
}

function parseHands(text: string): Pick<Setup, 'handCount'> | undefined {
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
export function parseRules(text: string): Omit<Setup, 'seats' | 'target'> | undefined {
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

const NAMES = [...Object.keys(READERS), 'relay'];

const read: GameAttributes<FamilySettings>['read'] = (reader, first) => {
  const valueOf = (name: string): string | null => reader.element.getAttribute(name);
  if (NAMES.every((name) => valueOf(name) === null))
    return { askedSetup: undefined, askedRelay: undefined };
  const askedSetup: Partial<Setup> = {};
  for (const [name, [parse, choices]] of Object.entries(READERS)) {
    const text = valueOf(name);
    const asked = text === null ? {} : parse(text);
    if (asked) Object.assign(askedSetup, asked);
    else reader.refuse(name, choices);
  }
  const relay = valueOf('relay')?.trim();
  const askedRelay = relay && /^wss?:\/\/[^\s/]\S*$/i.test(relay) ? relay : undefined;
  if (relay && !askedRelay) reader.refuse('relay', 'an address that starts with ws:// or wss://');
  // A page that asks anew while it is open is heeded, whatever the player chose before.
  return { askedSetup, askedRelay, overruled: first ? undefined : '' };
};

export const familyAttributes: GameAttributes<FamilySettings> = { names: NAMES, read };
