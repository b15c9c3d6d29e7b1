import { LoadError } from '../../../../play/load.ts';
import type { Preferences } from '../../../../play/preferences.ts';
import type { Wire } from '../../../../relay/channel.ts';
import { writeInvitation } from '../../../../relay/invitation.ts';
import type { GameSharing, SharingServices } from '../../../../ui/game-definition.ts';
import { familyModule } from '../../module.ts';
import { nextSetup } from '../../play/next-setup.ts';
import { FamilySession } from '../../play/session.ts';
import type { FamilySettings } from '../../play/settings.ts';
import type { FamilyRecord } from '../../rules/record.ts';
import { arrivalDialog } from './arrival-dialog.ts';
import { Arrival, type Fault } from './arrive.ts';
import { SharedPresenter } from './presenter.ts';
import { readPhones } from './record.ts';
import { SharedSession } from './session.ts';
import { Tables } from './tables.ts';
import { TurnAlert } from './turn-alert.ts';
import { phonesWords } from './words.ts';

/** By its preferences, each element's tables. */
const tablesByElement = new WeakMap<object, Tables>();

/** Its message says what to do, and its `code` names the cause. */
const refusal = ({ words }: SharingServices, code: Fault): Error =>
  Object.assign(new Error(words.speaker(phonesWords)(`phones.no.${code}`)), { code });

/** Enters the table unless `settle` finds a fault, and lets go of it either way. */
async function complete(
  services: SharingServices,
  arrival: Arrival,
  settle: () => Promise<Fault | undefined>,
): Promise<void> {
  try {
    const fault = await settle();
    if (fault) throw refusal(services, fault);
    await arrival.enter();
  } finally {
    arrival.leave();
  }
}

/** The family game between phones. `ownsPage` lets it use the page's title and the app's badge. */
export function phonesModule(
  loadWire: () => Promise<Wire>,
  ownsPage: boolean,
): GameSharing<FamilyRecord, FamilySettings> {
  function tablesOf(preferences: Preferences): Tables {
    const tables =
      tablesByElement.get(preferences) ??
      new Tables(loadWire, preferences as Preferences<FamilySettings>);
    tablesByElement.set(preferences, tables);
    return tables;
  }

  async function withWire(services: SharingServices): Promise<Tables> {
    await loadWire().catch((error: unknown) => {
      if (error instanceof LoadError) services.faults.caught(error);
      throw refusal(services, 'noAnswer');
    });
    return tablesOf(services.preferences);
  }

  return {
    deal: (dealing, deal) => familyModule.deal(dealing, deal),
    /** A match whose table is damaged goes on at this phone alone. */
    createSession(record, services) {
      const phones = readPhones(record);
      const table = phones && tablesOf(services.preferences as Preferences).for(phones);
      if (phones && table?.log) return new SharedSession(record, table, phones, services);
      const alone = new FamilySession({ ...record, phones: undefined }, services);
      return Object.assign(alone, { repaired: true });
    },
    createPresenter(session, services) {
      if (!(session instanceof SharedSession))
        return familyModule.createPresenter(session, services);
      const askWho = () => this.dialog(services, writeInvitation(session.table.secret));
      return new SharedPresenter(session, services, askWho, new TurnAlert(ownsPage));
    },
    async open(services) {
      const setup = nextSetup(services.preferences.values);
      const arrival = Arrival.toNewTable(await withWire(services), services, setup);
      await complete(services, arrival, async () => {
        await arrival.until(() => arrival.ready || arrival.fault);
        return arrival.fault;
      });
      return writeInvitation(arrival.table.secret);
    },
    async join(services, invitation, name = '') {
      const arrival = await Arrival.byInvitation(await withWire(services), services, invitation);
      if (typeof arrival === 'string') throw refusal(services, arrival);
      await complete(services, arrival, () => arrival.sitAs(String(name)));
    },
    dialog: ({ preferences }, invitation) =>
      arrivalDialog({ tables: tablesOf(preferences), invitation }),
  };
}
