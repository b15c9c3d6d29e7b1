import * as v from 'valibot';
import { firstOf } from '../../../../core/arrays.ts';
import { checksum } from '../../../../core/checksum.ts';
import { blankRecord, isObject, wholeNumber } from '../../../../core/record.ts';
import { deviceSchema } from '../../../../relay/messages.ts';
import type { SharedTable } from '../../../../relay/shared-table.ts';
import { lastStep, textOf, type TableStep } from '../../../../relay/table-log.ts';
import { FAMILY, type FamilyRecord, type Seat } from '../../rules/record.ts';
import { relaySchema } from './own-relay.ts';
import type { TableState } from './table-rules.ts';
import { convertCopy } from './version-1.ts';

export type FamilyTable = SharedTable<TableState>;

/** The `phones` of a match's record: all that this device needs to come back to its seat. */
const phonesSchema = v.object({
  secret: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
  relay: v.optional(relaySchema),
  device: deviceSchema,
  log: v.string(),
  unsent: v.optional(v.string(), ''),
  /** Which of the table's matches this record is, from 0. */
  round: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  /** It came in a backup, so `device` is another phone's, and nothing connects until the player says so. */
  imported: v.optional(v.boolean()),
});
export type Phones = v.InferOutput<typeof phonesSchema>;

/** Undefined for a match that is not shared, or whose `phones` is damaged. */
export function readPhones({ phones }: FamilyRecord): Phones | undefined {
  const stored =
    isObject(phones) && 'copy' in phones ? { ...phones, log: convertCopy(phones.copy) } : phones;
  const { success, output } = v.safeParse(phonesSchema, stored);
  return success ? output : undefined;
}

/** The text of each table's log up to its last deal, which every move would otherwise write again. */
const histories = new WeakMap<FamilyTable, { dealt?: TableStep<TableState>; text: string }>();

export function phonesOf(table: FamilyTable, round: number): Phones {
  const { secret, relay, device, log, outbox } = table;
  const dealt = lastStep(log, ({ kind }) => kind === 'deal');
  const known = histories.get(table);
  const history = known?.dealt === dealt && known ? known : { dealt, text: textOf(dealt) };
  histories.set(table, history);
  const unsent = outbox?.ownMoves.map(({ entry }) => entry).join(' ') ?? '';
  return {
    secret,
    ...(relay && { relay }),
    device,
    round,
    unsent,
    log: `${history.text} ${textOf(log, dealt?.count)}`.trim(),
  };
}

export const positionIn = ({ match }: TableState) => ({
  deal: match.deal,
  hands: match.earlier.map(({ deal, moves }) => ({ deal, moves })),
  moves: match.log.moves.join(' '),
  undone: '',
});

/** The seats as a record has them, without who holds each. */
export const seatsIn = ({ seats }: TableState): Seat[] =>
  seats.map(({ name, bot, helped, portrait }) => ({
    name,
    ...(bot && { bot }),
    ...(helped && { helped }),
    ...(portrait && { portrait }),
  }));

/** The table as it last was in one of its matches. */
export const stepIn = (log: TableStep<TableState> | undefined, round: number) =>
  lastStep(log, ({ state }) => state.round <= round);

/** A record of one of a table's matches. Two tabs would give it the same `id`. */
export function recordOf(table: FamilyTable, round = Infinity): FamilyRecord {
  const { state } = stepIn(table.log, round) as TableStep<TableState>;
  const { match } = state;
  const firstDeal = firstOf(match.earlier)?.deal ?? match.deal;
  return {
    ...blankRecord(firstDeal, Date.now(), `${checksum(table.device)}_${state.round}`),
    ...positionIn(state),
    game: FAMILY,
    table: { ...match.table, seats: seatsIn(state) },
    phones: phonesOf(table, state.round),
  };
}
