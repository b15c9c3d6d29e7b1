import * as v from 'valibot';
import { firstOf } from '../../../../core/arrays.ts';
import { blankRecord, wholeNumber } from '../../../../core/record.ts';
import { copySchema, deviceSchema } from '../../../../relay/messages.ts';
import { FAMILY, type FamilyRecord } from '../../rules/record.ts';
import { TableLog, type TableStep } from './table-log.ts';

/** The `phones` of a match's record: all that this device needs to come back to its seat. */
const phonesSchema = v.object({
  secret: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
  device: deviceSchema,
  copy: copySchema,
  joining: v.optional(v.string()),
  /** Which of the table's matches this record is, from 0. */
  round: wholeNumber(0, Number.MAX_SAFE_INTEGER),
});
export type Phones = v.InferOutput<typeof phonesSchema>;

export interface Shared {
  readonly phones: Phones;
  readonly tableLog: TableLog;
}

/** Undefined for a match that is not shared, or whose table is damaged. */
export function sharedOf(record: FamilyRecord): Shared | undefined {
  const { success, output: phones } = v.safeParse(phonesSchema, record.phones);
  const tableLog = success ? TableLog.of(phones.copy) : undefined;
  return success && tableLog ? { phones, tableLog } : undefined;
}

export const positionAt = ({
  match,
}: TableStep): Pick<FamilyRecord, 'deal' | 'hands' | 'moves' | 'undone'> => ({
  deal: match.deal,
  hands: match.earlier.map(({ deal, moves }) => ({ deal, moves })),
  moves: match.log.moves.join(' '),
  undone: '',
});

/** A record of the match that a table is playing. Two tabs would give it the same `id`. */
export function recordOf(
  phones: Omit<Phones, 'round'>,
  { now, setup }: TableLog,
  table = setup.table,
): FamilyRecord {
  const { match, round } = now;
  const firstDeal = firstOf(match.earlier)?.deal ?? match.deal;
  return {
    ...blankRecord(firstDeal, Date.now(), `${phones.device}_${round}`),
    ...positionAt(now),
    game: FAMILY,
    table,
    phones: { ...phones, round },
  };
}
