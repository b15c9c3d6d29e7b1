// The ways to a shared table. The game in progress stays on the table unless they succeed.
import { wait } from '../../../../play/wait.ts';
import { hostOf, parseRelay } from '../../../../relay/address.ts';
import type { Relay } from '../../../../relay/channel.ts';
import { randomHex, readInvitation } from '../../../../relay/invitation.ts';
import { DEVICE_DIGITS } from '../../../../relay/messages.ts';
import type { SharingServices } from '../../../../ui/game-definition.ts';
import { sameName } from '../../rules/names.ts';
import { FAMILY, type FamilyRecord, type Setup } from '../../rules/record.ts';
import type { Fault } from './faults.ts';
import { readOwnRelay } from './own-relay.ts';
import { phonesOf, readPhones, recordOf, type FamilyTable } from './record.ts';
import { ownSeats, seatFor, seatsAt, setupEntry, takeSeat } from './seating.ts';
import { playerOf } from './table-rules.ts';
import type { Tables } from './tables.ts';

/** In milliseconds: how long before silence is blamed on the relay, on the account or on the table. */
const PATIENCE = { noAnswer: 8000, readOnly: 16_000, noTable: 10_000 };
const LOOK_MS = 1000;

/** Asks the player whether to connect to the relay at this host. */
type Consent = (host: string) => Promise<boolean>;

/** Why the relay that an invitation names may not be used, if it may not. */
async function refusalOf(
  relay: Relay,
  tables: Tables,
  consent: Consent,
): Promise<Fault | undefined> {
  if (tables.ownsPage) return (await consent(hostOf(relay))) ? undefined : 'declined';
  const pages = parseRelay((await tables.siteRelay())?.relay ?? '');
  return 'relay' in pages && pages.relay === relay.relay ? undefined : 'otherRelay';
}

/** This device on its way to a table. It is connected until `leave` is called. */
export class Arrival {
  /** The player has left, so nothing more may happen. */
  private readonly left = new AbortController();
  private readonly since = performance.now();
  private readonly stopListening: () => void;
  private news = new AbortController();

  private constructor(
    readonly table: FamilyTable,
    private readonly services: SharingServices,
    changed?: () => void,
    /** This device's record of the table, if it has been there before. */
    private readonly known?: FamilyRecord,
  ) {
    this.stopListening = table.listen(() => {
      this.news.abort();
      changed?.();
    });
  }

  static toNewTable(
    tables: Tables,
    services: SharingServices,
    setup: Setup,
    changed?: () => void,
  ): Arrival {
    const [secret, device] = [randomHex(), randomHex(DEVICE_DIGITS)];
    const log = setupEntry(setup, device, [], 0);
    const ownRelay = (): Promise<Relay | undefined> => readOwnRelay(services.controller.saves);
    return new Arrival(
      tables.for({ secret, device, log, unsent: '' }, ownRelay),
      services,
      changed,
    );
  }

  static async byInvitation(
    tables: Tables,
    services: SharingServices,
    invitation: string,
    consent: Consent,
    changed?: () => void,
  ): Promise<Arrival | Fault> {
    const read = readInvitation(invitation);
    if ('fault' in read) return read.fault;
    const { secret, relay } = read;
    const games = (await services.controller.saves.games(FAMILY)) as FamilyRecord[];
    const known = games.find((record) => readPhones(record)?.secret === secret);
    const phones = known && readPhones(known);
    if (phones && !phones.imported)
      return new Arrival(tables.for(phones), services, changed, known);
    const refusal = relay && (await refusalOf(relay, tables, consent));
    if (refusal) return refusal;
    const device = randomHex(DEVICE_DIGITS);
    const newcomer = { secret, relay, device, log: phones?.log ?? '', unsent: '' };
    return new Arrival(tables.for(newcomer), services, changed, known);
  }

  /** Someone who has a seat already need not wait for the relay. */
  get isBack(): boolean {
    return this.known !== undefined && this.seated;
  }

  get seated(): boolean {
    return ownSeats(this.table).length > 0;
  }

  /** Whether the table has answered, and a seat can be taken. */
  get ready(): boolean {
    return this.table.online && this.table.log !== undefined;
  }

  /** Why it is not `ready`, once that can be told. It goes on trying all the same. */
  get fault(): Fault | undefined {
    const { outdated, presence, connection, log } = this.table;
    const waited = performance.now() - this.since;
    if (outdated) return 'newer';
    if (presence.echoed && !log) return waited > PATIENCE.noTable ? 'noTable' : undefined;
    if (this.ready || !connection) return undefined;
    const patience = connection.isSubscribed ? PATIENCE.readOnly : PATIENCE.noAnswer;
    return connection.fault !== 'noAnswer' || waited > patience ? connection.fault : undefined;
  }

  /** Resolves to true once something holds, or to false if the player leaves first. */
  async until(holds: () => unknown): Promise<boolean> {
    while (!this.left.signal.aborted && !holds())
      await wait(LOOK_MS, (this.news = new AbortController()).signal);
    return !this.left.signal.aborted;
  }

  /** Whether nobody is playing a seat just now. That takes a moment to find out. */
  async isOpen(seat: number): Promise<boolean> {
    const { presence } = this.table;
    const device = playerOf(seatsAt(this.table)[seat]);
    if (!device) return true;
    const known = await this.until(() => presence.isPresent(device) || presence.knowsWhoIsThere);
    return known && !presence.isPresent(device);
  }

  /** Asks for a seat, and resolves once that has counted or been refused. */
  async sit(seat: number, name?: string): Promise<void> {
    const { table } = this;
    if (takeSeat(table, seat, name)) await this.until(() => table.outbox?.expected === table.log);
  }

  /** Takes a seat without asking anyone, as `joinTable` describes. Resolves to why it could not. */
  async sitAs(name: string): Promise<Fault | undefined> {
    const { table } = this;
    const isHeld = (): boolean =>
      seatsAt(table).some((seat) => seat.device && !seat.standIn && sameName(seat.name, name));
    while (!this.seated) {
      await this.until(
        () => this.fault ?? (this.ready && (!isHeld() || table.presence.knowsWhoIsThere)),
      );
      const seat = seatFor(table, name);
      if (this.fault ?? seat < 0) return this.fault ?? 'full';
      await this.sit(seat, sameName(seatsAt(table)[seat].name, name) ? '' : name);
    }
    return undefined;
  }

  /** Puts the table's match on the screen. */
  async enter(): Promise<void> {
    const { table, known } = this;
    const { controller } = this.services;
    const phones = known && readPhones(known);
    if (known && phones?.device === table.device) return controller.resume(known);
    const record =
      known && phones ? { ...known, phones: phonesOf(table, phones.round) } : recordOf(table);
    await controller.start(FAMILY, record.deal, record);
  }

  leave(): void {
    this.left.abort();
    this.news.abort();
    this.stopListening();
  }
}
