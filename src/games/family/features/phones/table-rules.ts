// What the entries of a shared table's log mean. The log only grows, so undo is an entry too, and
// each deal comes from the table's seed, so it is the same whichever phone asks for it.
import * as v from 'valibot';
import { withItem } from '../../../../core/arrays.ts';
import { wholeNumber } from '../../../../core/record.ts';
import { DRAW } from '../../../../core/rules.ts';
import { randomDeal, seededRandom } from '../../../../core/shuffle.ts';
import { deviceSchema } from '../../../../relay/messages.ts';
import type { TableRules, TableStep } from '../../../../relay/table-log.ts';
import { Match } from '../../rules/match.ts';
import {
  MOST_SEATS,
  matchSetupSchema,
  nameSchema,
  portraitSchema,
  type Seat,
} from '../../rules/record.ts';
import { END_TURN } from '../../rules/rules.ts';
import { DEAL, START, UNDO } from './entries.ts';
import { convertMessage } from './version-1.ts';

/** Keeps the seeds of a table's deals far apart. */
const SEED_STEP = 0x9e3779b9;

/** Who has a person's seat. With neither field it is free. */
const holderSchema = v.object({
  /** The device on which its person plays. */
  device: v.optional(deviceSchema),
  /** A bot is keeping it for that person. */
  standIn: v.optional(v.boolean()),
});

/** Begins a match. */
const setupSchema = v.object({
  setup: matchSetupSchema,
  /** Which of the table's matches it is. It keeps a late request from ending a later match. */
  round: v.number(),
  seed: wholeNumber(0, 2 ** 32 - 1),
  holders: v.pipe(v.array(holderSchema), v.maxLength(MOST_SEATS)),
});

/** Changes the fields of one seat that it names. */
const seatSchema = v.object({
  seat: wholeNumber(0, MOST_SEATS - 1),
  ...holderSchema.entries,
  name: v.optional(nameSchema),
  portrait: portraitSchema,
  helped: v.optional(v.boolean()),
  /** The same person has a new name, as opposed to another taking the seat. */
  renamed: v.optional(v.boolean()),
  /** It is void if someone has taken the seat first. */
  ifFree: v.optional(v.boolean()),
});

export type SetupEntry = v.InferOutput<typeof setupSchema>;
export type SeatEntry = v.InferOutput<typeof seatSchema>;
export type TableSeat = Seat & v.InferOutput<typeof holderSchema>;

const changeSchema = v.pipe(v.string(), v.parseJson(), v.union([setupSchema, seatSchema]));

/** A shared table, after some of its log. */
export interface TableState {
  readonly match: Match;
  readonly seats: readonly TableSeat[];
  /** Whether the cards have been dealt. */
  readonly started: boolean;
  readonly seed: number;
  /** How many matches, and how many deals of this seed, came before this one. */
  readonly round: number;
  readonly deals: number;
  /** The positions that undo leads back through: those of this turn that hide no card again. */
  readonly undoable: readonly Match[];
}

export const isFree = ({ bot, device, standIn }: TableSeat): boolean => !bot && !device && !standIn;

/** The device on which a seat is being played by its person. */
export const playerOf = ({ device, standIn }: TableSeat): string | undefined =>
  standIn ? undefined : device;

const dealOf = (seed: number, deals: number): number =>
  randomDeal(seededRandom(seed + Math.imul(deals, SEED_STEP)));

function begin({ setup, round, seed, holders }: SetupEntry): TableState {
  const seats = setup.seats.map((seat, place) =>
    seat.bot ? seat : { ...seat, ...holders[place] },
  );
  const match = Match.deal(setup, dealOf(seed, 0));
  return { match, seats, started: !seats.some(isFree), seed, round, deals: 0, undoable: [] };
}

function changeSeat(
  state: TableState,
  { seat, ifFree, renamed, ...fields }: SeatEntry,
): TableState | undefined {
  const before = state.seats[seat] as TableSeat | undefined;
  if (!before || (ifFree && !isFree(before))) return undefined;
  if (before.bot && (fields.device ?? fields.standIn) !== undefined) return undefined;
  const seats = withItem(state.seats, seat, { ...before, ...fields });
  return { ...state, seats, started: state.started || !seats.some(isFree) };
}

function dealNext(state: TableState): TableState | undefined {
  const { match, seed, round, deals } = state;
  if (!match.handOver) return undefined;
  const deal = dealOf(seed, deals + 1);
  const rematch = match.winners.length > 0;
  const next = rematch ? Match.deal(match.table, deal) : match.nextHand(deal);
  return { ...state, match: next, round: round + Number(rematch), deals: deals + 1 };
}

function play(state: TableState, move: string): TableState | undefined {
  const { match, undoable } = state;
  if (move === UNDO)
    return undoable.length
      ? { ...state, match: undoable[0], undoable: undoable.slice(1) }
      : undefined;
  const next = match.play(match.log.state.seat, move);
  if ('refused' in next) return undefined;
  const final = move === DRAW || move === END_TURN || next.handOver;
  return { ...state, match: next, undoable: final ? [] : [match, ...undoable] };
}

function apply(state: TableState | undefined, entry: string): TableState | undefined {
  if (entry.startsWith('{')) {
    const { success, output: change } = v.safeParse(changeSchema, entry);
    if (!success || 'setup' in change !== entry.startsWith('{"setup"')) return undefined;
    if (!('setup' in change)) return state && changeSeat(state, change);
    return change.round === (state ? state.round + 1 : 0) ? begin(change) : undefined;
  }
  if (!state) return undefined;
  if (!state.started) return entry === START ? { ...state, started: true } : undefined;
  return entry === DEAL ? dealNext(state) : play(state, entry);
}

/** The seat before and after a step, if that gave its person a new name. */
export function renamingIn(step: TableStep<TableState>): [Seat, Seat] | undefined {
  const { kind, entry, previous, state } = step;
  if (kind !== 'seating' || entry === START || !previous) return undefined;
  const { seat, renamed } = v.parse(changeSchema, entry) as SeatEntry;
  return renamed ? [previous.state.seats[seat], state.seats[seat]] : undefined;
}

const moverIn = ({ seats, match }: TableState): string | undefined =>
  playerOf(seats[match.log.state.seat]);

export const tableRules: TableRules<TableState> = {
  apply,
  moverIn,
  kindOf(entry) {
    if (entry === DEAL || entry.startsWith('{"setup"')) return 'deal';
    return entry === START || entry.startsWith('{') ? 'seating' : 'move';
  },
  /** A person's move comes only from their own device. Any device may move for a bot. */
  mayAdd(state, entry, device) {
    return this.kindOf(entry) !== 'move' || (moverIn(state) ?? device) === device;
  },
  devicesIn: ({ seats }) => seats.map(({ device }) => device),
  isOver: ({ match }) => match.winners.length > 0,
  convert: convertMessage,
};
