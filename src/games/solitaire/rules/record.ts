import * as v from 'valibot';
import { DAY_MS, dateOf, dayNumber } from '../../../core/dates.ts';
import { isUntouched } from '../../../core/stage.ts';
import {
  commonFields,
  type RecordFormat,
  type SavedGame,
  blankRecord,
} from '../../../core/record.ts';
import { GRADES, type Grade } from './grades.ts';

export const SOLITAIRE = 'solitaire';

/** Of a position in a link. It is well above what the longest game that fits can take. */
export const LONGEST_CODE = 3000;

const schema = v.object({
  ...commonFields,
  game: v.literal(SOLITAIRE),
  grade: v.optional(v.picklist(GRADES)),
  /** The calendar date whose daily deal this is. */
  daily: v.optional(v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/))),
  /** That date was already past at its first move. */
  late: v.optional(v.literal(true)),
  /** How many minutes the device's clock was then ahead of UTC. */
  zone: v.optional(v.number()),
  /** The code of the position that a link opened it at; and that no card has been moved since. */
  shared: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_CODE))),
  unmoved: v.optional(v.literal(true)),
  /** The solver, not the player, made the last move that was a choice. */
  watched: v.optional(v.boolean()),
  /** The numbers of the moves that followed by themselves from the one before. */
  followed: v.optional(v.array(v.number())),
});
export type SolitaireRecord = v.InferOutput<typeof schema>;

export const newRecord = (deal: number, grade?: Grade): SolitaireRecord => ({
  ...blankRecord(deal),
  game: SOLITAIRE,
  ...(grade && { grade }),
});

export const isSolitaire = (record?: SavedGame): record is SolitaireRecord =>
  record?.game === SOLITAIRE;

/** A game's row in the statistics. */
export const groupOf = ({ daily, grade }: SolitaireRecord): string =>
  daily ? 'daily' : (grade ?? 'other');

/** How every daily deal's number starts. */
export const DAILY_PREFIX = '90';

/** The fields of a date's daily deal. The device's calendar at the time says whether it is late. */
export const dailyFields = (daily: string, dealt = Date.now()) => ({
  daily,
  ...(daily < dateOf(dealt) && { late: true as const }),
});

/** Version 1 took a daily deal to be on time until its date had ended everywhere on Earth. */
const DATE_LASTED_DAYS = 1.5;

export const solitaireFormat: RecordFormat<SolitaireRecord> = {
  name: SOLITAIRE,
  schema,
  isBegun: (record) => !isUntouched(record) && !record.unmoved,
  isHandedOver: ({ shared }) => shared !== undefined,
  fromVersion1(record) {
    const { daily, started, updated, watched, result } = record;
    const late = daily && started / DAY_MS >= dayNumber(daily) + DATE_LASTED_DAYS;
    const unmoved = watched && updated === started && result?.status !== 'watched';
    return { ...record, ...(late && { late }), ...(unmoved && { unmoved }) };
  },
};
