import type { Wire } from '../../../../relay/channel.ts';
import type { Preferences } from '../../../../play/preferences.ts';
import type { GameSharing } from '../../../../ui/game-definition.ts';
import { familyModule } from '../../module.ts';
import { nextSetup } from '../../play/next-setup.ts';
import { FamilySession } from '../../play/session.ts';
import type { FamilySettings } from '../../play/settings.ts';
import type { FamilyRecord } from '../../rules/record.ts';
import { arrivalDialog } from './arrival-dialog.ts';
import { joinTable, openTable } from './arrive.ts';
import { findNetwork, type FindNetwork } from './connection.ts';
import { SharedPresenter } from './presenter.ts';
import { sharedOf } from './record.ts';
import { SharedSession } from './session.ts';

/** The family game between phones. A match whose table is damaged goes on at this one alone. */
export function phonesModule(
  loadWire: () => Promise<Wire>,
): GameSharing<FamilyRecord, FamilySettings> {
  const finder =
    (preferences: Preferences<FamilySettings>): FindNetwork =>
    async () =>
      findNetwork(await loadWire(), preferences.values.askedRelay);
  return {
    deal: (dealing, deal) => familyModule.deal(dealing, deal),
    createSession(record, services) {
      const shared = sharedOf(record);
      if (shared) return new SharedSession(record, shared, services);
      const alone = new FamilySession({ ...record, phones: undefined }, services);
      return Object.assign(alone, { repaired: true });
    },
    createPresenter: (session, services) =>
      session instanceof SharedSession
        ? new SharedPresenter(session, services, finder(services.preferences))
        : familyModule.createPresenter(session, services),
    open(services) {
      const { preferences } = services;
      return openTable({ ...services, find: finder(preferences) }, nextSetup(preferences.values));
    },
    dialog(invitation) {
      return arrivalDialog({ sharing: this, invitation });
    },
    join: (services, invitation, name) =>
      joinTable({ ...services, find: finder(services.preferences) }, invitation, name),
  };
}
