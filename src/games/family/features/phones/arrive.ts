// The two ways to a shared table. The game in progress stays on the table unless they succeed.
import { phonesWords } from './words.ts';
import { LoadError } from '../../../../play/load.ts';
import { wait } from '../../../../play/wait.ts';
import { randomHex, readInvitation, writeInvitation } from '../../../../relay/invitation.ts';
import type { InvitationFault } from '../../../../relay/invitation.ts';
import { DEVICE_DIGITS, type Copy } from '../../../../relay/messages.ts';
import { SharedTable, type Membership } from '../../../../relay/shared-table.ts';
import type { SharingServices } from '../../../../ui/game-definition.ts';
import { FAMILY, LONGEST_NAME, type FamilyRecord, type Setup } from '../../rules/record.ts';
import { TableLog, type TableSetup } from './table-log.ts';
import { Connection, type FindNetwork } from './connection.ts';
import { recordOf, sharedOf } from './record.ts';

/** In milliseconds, how long to wait for each thing. */
const PATIENCE = { broker: 8000, table: 6000, otherCopies: 250, agreement: 2500 };
const SEED_DIGITS = 8;

type Fault = InvitationFault | 'noRelay' | 'noAnswer' | 'noTable' | 'full';

export interface Arrival extends SharingServices {
  readonly find: FindNetwork;
}

/** Its message says what to do, and its `code` names the cause. */
const refusal = ({ words }: Arrival, code: Fault): Error =>
  Object.assign(new Error(words.speaker(phonesWords)(`phones.no.${code}`)), { code });

type Until = (holds: () => unknown, patience: number) => Promise<boolean>;

/** Connects, does something at the table, and then puts its match on the screen. */
async function arrive(
  arrival: Arrival,
  secret: string,
  membership: Membership,
  settle?: (table: SharedTable, until: Until) => Promise<void>,
): Promise<void> {
  const network = await arrival.find().catch((error: unknown) => {
    if (error instanceof LoadError) arrival.faults.caught(error);
    throw refusal(arrival, 'noAnswer');
  });
  if (!network) throw refusal(arrival, 'noRelay');
  let check: (() => void) | undefined;
  const table = new SharedTable(membership, {
    allows: (copy) => TableLog.of(copy) !== undefined,
    changed: () => check?.(),
    now: Date.now,
  });
  const until: Until = async (holds, patience) => {
    const held = new AbortController();
    (check = () => void (holds() && held.abort()))();
    return !(await wait(patience, held.signal));
  };
  const connection = new Connection(table, secret, () => Promise.resolve(network));
  connection.open();
  try {
    if (!(await until(() => table.connected, PATIENCE.broker))) throw refusal(arrival, 'noAnswer');
    await settle?.(table, until);
  } finally {
    connection.close();
  }
  const copy = table.membership.copy as Copy;
  const record = recordOf({ ...table.membership, copy, secret }, TableLog.of(copy) as TableLog);
  await arrival.controller.start(FAMILY, record.deal, record);
}

/** Resolves to the invitation. */
export async function openTable(arrival: Arrival, table: Setup): Promise<string> {
  const [secret, device] = [randomHex(), randomHex(DEVICE_DIGITS)];
  const own = table.seats.findIndex(({ bot }) => !bot);
  const places = table.seats.map(({ name, bot }, seat) => ({
    holder: bot ? 'bot' : seat === own ? device : 'free',
    name,
  }));
  const started = places.every(({ holder }) => holder !== 'free');
  const setup: TableSetup = { table, seed: parseInt(randomHex(SEED_DIGITS), 16) };
  const copy = { setup, seating: { number: 0, started, places }, log: '' };
  await arrive(arrival, secret, { device, copy });
  return writeInvitation(secret);
}

/** Resolves to whether this device is new at the table. */
export async function joinTable(arrival: Arrival, invitation: string, name = ''): Promise<boolean> {
  const read = readInvitation(invitation);
  if ('fault' in read) throw refusal(arrival, read.fault);
  const { controller } = arrival;
  const games = (await controller.saves.games(FAMILY)) as FamilyRecord[];
  const known = games.find((record) => sharedOf(record)?.phones.secret === read.secret);
  if (known) return controller.resume(known).then(() => false);

  const guest = { device: randomHex(DEVICE_DIGITS), joining: name.trim().slice(0, LONGEST_NAME) };
  await arrive(arrival, read.secret, guest, async (table, until) => {
    if (!(await until(() => table.replica ?? table.outdated, PATIENCE.table)))
      throw refusal(arrival, 'noTable');
    if (await until(() => table.outdated, PATIENCE.otherCopies)) throw refusal(arrival, 'newer');
    // If a phone is asleep, the seat is held until it wakes and agrees.
    await until(() => {
      table.lookForSeat();
      return table.replica?.agreed;
    }, PATIENCE.agreement);
    if (!table.replica?.seats.length) throw refusal(arrival, 'full');
  });
  return true;
}
