// Who has which seat, and the changes that people ask for. None of them waits for another phone.
import { randomHex } from '../../../../relay/invitation.ts';
import type { SeatState } from '../../rules/match-view.ts';
import { cleanName, sameName } from '../../rules/names.ts';
import type { Setup } from '../../rules/record.ts';
import { entryOf } from './entries.ts';
import type { FamilyTable } from './record.ts';
import { isFree, type SeatEntry, type SetupEntry, type TableSeat } from './table-rules.ts';

const SEED_DIGITS = 8;

export const seatsAt = ({ log }: FamilyTable): readonly TableSeat[] => log?.state.seats ?? [];

/** The seats of the people at this device, those that a bot is keeping too. */
export const ownSeats = (table: FamilyTable): number[] =>
  seatsAt(table).flatMap(({ device }, seat) => (device === table.device ? seat : []));

export function stateOf(table: FamilyTable, { bot, device, standIn }: TableSeat): SeatState {
  if (bot) return 'bot';
  if (standIn) return 'standIn';
  if (!device) return 'free';
  if (device === table.device) return 'here';
  return table.presence.isAway(device) ? 'away' : 'present';
}

export const changeSeat = (table: FamilyTable, change: SeatEntry): boolean =>
  table.add(entryOf(change));

/** Plays a seat on this device, as its person. A `name` is for a seat that is free. */
export function takeSeat(table: FamilyTable, seat: number, name = ''): boolean {
  const ifFree = isFree(seatsAt(table)[seat]);
  const named = ifFree && cleanName(name) ? { name: cleanName(name) } : {};
  return changeSeat(table, { seat, device: table.device, standIn: false, ifFree, ...named });
}

/** The seat of that name if nobody present has it, or else the first free one; -1 if there is neither. */
export function seatFor(table: FamilyTable, name: string): number {
  const seats = seatsAt(table);
  const isOpen = ({ bot, device, standIn }: TableSeat): boolean =>
    !bot && (!device || Boolean(standIn) || !table.presence.isPresent(device));
  const own = seats.findIndex((seat) => isOpen(seat) && sameName(seat.name, name));
  return own >= 0 ? own : seats.findIndex(isFree);
}

/** The entry that begins a match. Each person keeps their phone, and is known by their name. */
export function setupEntry(
  setup: Setup,
  device: string,
  before: readonly TableSeat[],
  round: number,
): string {
  const left = new Set(before.filter(({ bot }) => !bot));
  const take = (seat?: TableSeat): TableSeat | undefined =>
    seat && left.delete(seat) ? seat : undefined;
  const byName = setup.seats.map(({ name, bot }) =>
    bot ? undefined : take([...left].find((old) => sameName(old.name, name))),
  );
  const holders = setup.seats.map(({ name, bot }, seat): SetupEntry['holders'][number] => {
    // A seat with no name is known by its place, and so is this device's own, whatever it is now called.
    const old = before[seat] as TableSeat | undefined;
    const stays = !bot && (old?.device === device || (!old?.name && !name));
    const person = byName[seat] ?? (stays ? take(old) : undefined);
    return { device: person?.device, standIn: person?.standIn };
  });
  const host = setup.seats.findIndex(({ bot }) => !bot);
  if (!before.length && host >= 0) holders[host] = { device };
  return entryOf({ setup, round, seed: parseInt(randomHex(SEED_DIGITS), 16), holders });
}
