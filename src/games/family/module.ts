import { blankRecord, type FamilyRecord, type FamilyTable } from '../../core/record.ts';
import { randomDeal } from '../../core/shuffle.ts';
import type { GameKind } from '../index.ts';
import type { Room } from '../../ui/game/room.ts';
import { FamilyPresenter } from './ui/presenter.ts';

const FIRST_TABLE: FamilyTable = {
  seats: [{ name: '' }, { name: '', bot: 'normal' }],
  target: 25,
  kingsFirst: false,
  drawAtEnd: false,
};

/** The player's last table, with whatever the host page asks for in its place. */
export const nextTable = (room: Room): FamilyTable => ({
  ...(room.settings.table ?? FIRST_TABLE),
  ...room.askedTable,
});

export const familyKind: GameKind<FamilyRecord> = {
  create: (room, deal = randomDeal()) => ({
    ...blankRecord(deal),
    game: 'family',
    table: nextTable(room),
    hands: [],
  }),
  present: (room, record) => new FamilyPresenter(room, record),
  suits({ askedTable }, { table }) {
    const { seats = table.seats, ...rules } = askedTable;
    const sameSeat = (seat: number): boolean =>
      seats[seat].name === table.seats[seat].name && seats[seat].bot === table.seats[seat].bot;
    return (
      seats.length === table.seats.length &&
      seats.every((_, seat) => sameSeat(seat)) &&
      Object.entries(rules).every(([rule, value]) => table[rule as keyof typeof rules] === value)
    );
  },
};
