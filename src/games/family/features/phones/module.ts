import { LoadError } from '../../../../play/load.ts';
import type { Preferences } from '../../../../play/preferences.ts';
import type { Wire } from '../../../../relay/channel.ts';
import { invitationTo } from '../../../../relay/invitation.ts';
import { confirmation } from '../../../../ui/dialogs/confirm.ts';
import type { GameSharing, SharingServices } from '../../../../ui/game-definition.ts';
import { familyModule } from '../../module.ts';
import { nextSetup } from '../../play/next-setup.ts';
import { FamilySession } from '../../play/session.ts';
import type { FamilySettings } from '../../play/settings.ts';
import type { FamilyRecord } from '../../rules/record.ts';
import { arrivalDialog } from './arrival-dialog.ts';
import { Arrival } from './arrive.ts';
import { describeFault, type Fault } from './faults.ts';
import { SharedPresenter } from './presenter.ts';
import { readPhones } from './record.ts';
import { RelaySection } from './relay-section.ts';
import { SharedSession } from './session.ts';
import { Tables } from './tables.ts';
import { TurnAlert } from './turn-alert.ts';
import { phonesWords } from './words.ts';

/** By its preferences, each element's tables. */
const tablesByElement = new WeakMap<object, Tables>();

/** Its message says what to do, and its `code` names the cause. */
const refusal = ({ words }: SharingServices, code: Fault, failure?: unknown): Error =>
  Object.assign(new Error(describeFault(words, code, failure)), { code });

/** A program cannot agree to a relay in its player's place. */
async function askConsent({ words, dialogs }: SharingServices, host: string): Promise<boolean> {
  const say = words.speaker(phonesWords);
  let agreed = false;
  const question = {
    heading: say('phones.joining'),
    text: `${say('phones.consent')} ${host}. ${say('phones.consent.about')}`,
    yes: { label: say('phones.consent.yes'), run: () => (agreed = true) },
    no: say('phones.cancel'),
  };
  await dialogs.run(confirmation(question));
  return agreed;
}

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
      new Tables(loadWire, preferences as Preferences<FamilySettings>, ownsPage);
    tablesByElement.set(preferences, tables);
    return tables;
  }

  async function withWire(services: SharingServices): Promise<Tables> {
    await loadWire().catch((error: unknown) => {
      if (error instanceof LoadError) services.faults.caught(error);
      throw refusal(services, 'noSetting', error);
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
      const askWho = () => this.dialog(services, invitationTo(session.table));
      return new SharedPresenter(session, services, askWho, new TurnAlert(ownsPage));
    },
    async open(services) {
      const setup = nextSetup(services.preferences.values);
      const arrival = Arrival.toNewTable(await withWire(services), services, setup);
      await complete(services, arrival, async () => {
        await arrival.until(() => arrival.ready || arrival.fault);
        return arrival.fault;
      });
      return invitationTo(arrival.table);
    },
    async join(services, invitation, name = '') {
      const tables = await withWire(services);
      const consent = (host: string): Promise<boolean> => askConsent(services, host);
      const arrival = await Arrival.byInvitation(tables, services, invitation, consent);
      if (typeof arrival === 'string') throw refusal(services, arrival);
      await complete(services, arrival, () => arrival.sitAs(String(name)));
    },
    dialog: ({ preferences }, invitation) =>
      arrivalDialog({ tables: tablesOf(preferences), invitation }),
    setupSection: (services, setup) =>
      new RelaySection(tablesOf(services.preferences), services, setup),
  };
}
