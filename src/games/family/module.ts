import { isUntouched } from '../../core/stage.ts';
import { blankRecord } from '../../core/record.ts';
import { randomDeal } from '../../core/shuffle.ts';
import type { GameModule, GamePages } from '../../ui/game-definition.ts';
import { nextSetup, suitsHost } from './play/next-setup.ts';
import { FamilySession } from './play/session.ts';
import type { FamilySettings } from './play/settings.ts';
import { FAMILY, isShared, type FamilyRecord } from './rules/record.ts';
import { help } from './ui/help.ts';
import { familyHistory } from './ui/history.ts';
import { setupDialog } from './ui/setup.ts';
import { FamilyPresenter } from './ui/presenter.ts';

export const familyModule: GameModule<FamilyRecord, FamilySettings> & GamePages<FamilyRecord> = {
  help,
  history: familyHistory,
  deal: ({ settings }, deal = randomDeal()) => ({
    ...blankRecord(deal),
    game: FAMILY,
    table: nextSetup(settings),
    hands: [],
  }),
  createSession: (record, services) => new FamilySession(record, services),
  createPresenter: (session: FamilySession, services) => new FamilyPresenter(session, services),
  /** With no match to go on with, it asks who is playing. */
  async chosen(session: FamilySession, { dialogs }) {
    if (isUntouched(session.record) || session.details.over) await dialogs.offer(setupDialog());
  },
  suits: (record, settings) => isShared(record) || suitsHost(record.table, settings),
};
