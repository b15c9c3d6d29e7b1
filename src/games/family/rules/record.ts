import * as v from 'valibot';
import { commonFields, handSchema, wholeLog, wholeNumber } from '../../../core/record.ts';
import type { RecordFormat } from '../../../core/record.ts';
import { splitMoves } from '../../../core/rules.ts';

export const FAMILY = 'family';

/** From the weakest to the strongest. */
export const BOT_LEVELS = ['easy', 'normal', 'keen', 'sharp', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const SCORINGS = ['standard', 'face-value', 'chips'] as const;
export type Scoring = (typeof SCORINGS)[number];

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 6;
export const HIGHEST_TARGET = 999;
export const MOST_HANDS = 99;
export const LONGEST_NAME = 40;

export const nameSchema = v.pipe(v.string(), v.maxLength(LONGEST_NAME));
/** Any text, so that a later release's portraits are kept. One that is not known is drawn as the initial. */
export const portraitSchema = v.optional(nameSchema);
const option = v.optional(v.boolean());

const seatSchema = v.object({
  name: nameSchema,
  /** The name that it sat down with, if it has been renamed. A host page still knows it by that. */
  formerName: v.optional(nameSchema),
  /** A seat without it is a person's. */
  bot: v.optional(v.picklist(BOT_LEVELS)),
  /** A person who is shown what can be played. */
  helped: option,
  portrait: portraitSchema,
});
export type Seat = v.InferOutput<typeof seatSchema>;

/** Who plays, and by which rules. A rule that is left out is not in force, as in version 1. */
export const matchSetupSchema = v.object({
  /** In playing order. */
  seats: v.pipe(v.array(seatSchema), v.minLength(FEWEST_SEATS), v.maxLength(MOST_SEATS)),
  /** The total that ends the match, which with chips is each player's stack; 0 for a Quick game. */
  target: wholeNumber(0, HIGHEST_TARGET),
  kingsFirst: v.boolean(),
  drawAtEnd: v.boolean(),
  mustPlay: option,
  kingsOut: option,
  openHands: option,
  scoring: v.optional(v.picklist(SCORINGS)),
  /** Unless it is 0, the match ends after this many hands, whatever the totals. */
  handCount: v.optional(wholeNumber(0, MOST_HANDS)),
});
export type Setup = v.InferOutput<typeof matchSetupSchema>;

const schema = v.object({
  ...commonFields,
  game: v.literal(FAMILY),
  table: matchSetupSchema,
  /** The match's earlier hands. In a match for points, there cannot be more than these. */
  hands: v.pipe(v.array(handSchema), v.maxLength(MOST_SEATS * HIGHEST_TARGET)),
  /** Of a match between phones: its table, which the code that plays it checks. */
  phones: v.optional(v.unknown()),
});
export type FamilyRecord = v.InferOutput<typeof schema>;

export const isShared = ({ phones }: FamilyRecord): boolean => phones !== undefined;

export const familyFormat: RecordFormat<FamilyRecord> = {
  name: FAMILY,
  schema,
  // Bots move unasked, so a match is begun once everyone has had a turn.
  isBegun: (record) =>
    record.result !== undefined ||
    record.hands.length > 0 ||
    splitMoves(wholeLog(record)).filter((move) => move === 'p').length >= record.table.seats.length,
};
