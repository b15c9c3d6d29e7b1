import { isUntouched } from '../../core/life.ts';
import { blankRecord } from '../../core/record.ts';
import { randomDeal } from '../../core/shuffle.ts';
import type { GameModule } from '../../ui/game-definition.ts';
import { nextTable, suitsHost } from './play/next-table.ts';
import { FamilySession } from './play/session.ts';
import type { FamilySettings } from './play/settings.ts';
import { FAMILY, isShared, type FamilyRecord } from './rules/record.ts';
import { DIALOGS } from './ui/dialogs.ts';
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
  /** With no match to go on with, it asks who is playing. No bot may begin while that loads. */
  async chosen(session: FamilySession, dialogs) {
    if (!isUntouched(session.record)) return;
    const release = session.hold();
    await dialogs.offer(DIALOGS.setup());
    release();
  },
  suits: (record, settings) => isShared(record) || suitsHost(record.table, settings),
};
