import { blankRecord } from '../../core/record.ts';
import { randomDeal } from '../../core/shuffle.ts';
import type { GameModule } from '../../ui/game-definition.ts';
import { FamilySession } from './play/session.ts';
import { nextTable, type FamilySettings } from './play/settings.ts';
import { FAMILY, type FamilyRecord } from './rules/record.ts';
import { FamilyPresenter } from './ui/presenter.ts';

export const familyModule: GameModule<FamilyRecord, FamilySettings> = {
  deal: ({ settings }, deal = randomDeal()) => ({
    ...blankRecord(deal),
    game: FAMILY,
    table: nextTable(settings),
    hands: [],
  }),
  createSession: (record, services) => new FamilySession(record, services),
  createPresenter: (session: FamilySession, services) => new FamilyPresenter(session, services),
  suits({ table }, { askedTable = {} }) {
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
