// The relay decides the order of events: an entry counts when it comes back from there, for its
// sender as for everyone else, and only if the log is still where the sender saw it. So a device that
// is cut off can change nothing, and what it sent long ago is refused if anything has happened since.
import type { Relay } from './channel.ts';
import { Connection, type FindNetwork } from './connection.ts';
import { Copies, follow, slotOf } from './copies.ts';
import { randomHex } from './invitation.ts';
import { DEVICE_DIGITS, readMessage, writeMessage } from './messages.ts';
import type { Addition, Head, Message, Pulse } from './messages.ts';
import { Outbox } from './outbox.ts';
import { Presence } from './presence.ts';
import { HISTORY_SLOT, SLOTS } from './protocol.ts';
import { extend, headOf, outranks, sameHead, splitEntries } from './table-log.ts';
import { stepAt, textOf, type TableRules, type TableStep } from './table-log.ts';

const TICK_MS = 1000;
/** How long a copy is left to the device that changed the log, and an addition to come back. */
const GRACE_MS = 2000;
/** How long a device that has heard of a longer log waits to be sent it, before it goes on without. */
const CATCH_UP_MS = 10_000;

/** What a device has to remember of a table. */
export interface Membership {
  readonly secret: string;
  /** With none, the table is on the site's relay. */
  readonly relay?: Relay;
  readonly device: string;
  /** A guest has none until it hears of the table. */
  readonly log: string;
  /** The moves of its own turn that the relay has not had. */
  readonly unsent: string;
}

/** One device at a table. It is connected for as long as anything listens to it. */
export class SharedTable<State> {
  readonly secret: string;
  readonly device: string;
  /** The relay that its invitation names. */
  relay?: Relay;
  readonly presence = new Presence(randomHex(DEVICE_DIGITS));
  /** What counts. */
  log?: TableStep<State>;
  outbox?: Outbox<State>;
  connection?: Connection;
  /** A device at the table runs a later version. */
  outdated = false;
  /** Moves that were made here did not count. Whoever tells the player resets it. */
  lostMoves = false;

  private readonly copies: Copies<State>;
  private readonly listeners = new Set<() => void>();
  private timer?: ReturnType<typeof setInterval>;
  private hidden = false;
  private changedAt = -Infinity;
  private sent?: { readonly after: Head; readonly at: number };
  private longer?: { readonly count: number; readonly heardAt: number };
  private told = '';
  private ownSlot?: number;

  constructor(
    private readonly rules: TableRules<State>,
    { secret, relay, device, log, unsent }: Membership,
    private readonly find: FindNetwork,
  ) {
    this.secret = secret;
    this.relay = relay;
    this.device = device;
    this.copies = new Copies(rules);
    this.adopt(extend(rules, undefined, splitEntries(log)));
    for (const move of splitEntries(unsent)) this.outbox?.add(move);
  }

  /** Whether this device hears the table, is heard by it, and knows of no later log. */
  get online(): boolean {
    const { presence, longer, log } = this;
    const behind =
      longer &&
      longer.count > headOf(log).count &&
      performance.now() - longer.heardAt < CATCH_UP_MS;
    return presence.echoed && !presence.cutOff && !behind && !this.outdated;
  }

  /** Calls back whenever there is something new to show. Returns the function that stops it. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    if (!this.connection) this.open();
    return () => {
      this.listeners.delete(listener);
      // The next match's session takes over from the last one's without a break.
      setTimeout(() => this.listeners.size || this.close());
    };
  }

  setHidden(hidden: boolean): void {
    if (hidden === this.hidden) return;
    this.hidden = hidden;
    if (hidden) return this.pulse();
    // A page that comes back can hold a connection that looks open and is dead.
    this.presence.wake();
    this.connection?.reconnect();
  }

  /** Asks for an entry to be added. Only a person's own move is taken while cut off. Returns whether it was. */
  add(entry: string): boolean {
    const { outbox, rules } = this;
    const isOwnMove =
      rules.kindOf(entry) === 'move' &&
      outbox &&
      rules.moverIn(outbox.expected.state) === this.device;
    if (!(this.online || isOwnMove) || !outbox?.add(entry)) return false;
    this.settle();
    return true;
  }

  private open(): void {
    this.presence.wake();
    this.connection = new Connection(this.secret, this.find, {
      message: (slot, text) => this.receive(slot, text),
      restarted: () => {
        this.presence.reset();
        this.copies.forget();
        this.sent = undefined;
        this.pulse();
        this.settle();
      },
    });
    this.connection.tick(0);
    this.timer = setInterval(() => this.tick(), TICK_MS);
  }

  private close(): void {
    if (!this.connection) return;
    this.hidden = true;
    this.pulse();
    this.hidden = false;
    clearInterval(this.timer);
    this.connection.close();
    this.connection = undefined;
    this.presence.reset();
  }

  private tick(): void {
    const { presence } = this;
    this.connection?.tick(presence.silence);
    if (presence.isDue) this.pulse();
    if (presence.cutOff) this.outbox?.keepOnlyOwnMoves();
    if (performance.now() - this.changedAt >= GRACE_MS) this.keepCopies();
    this.settle();
  }

  private receive(slot: number, text?: string): void {
    const message = text === undefined ? undefined : readMessage(text);
    if (message?.type === 'pulse') this.onPulse(message);
    else if (message?.type === 'add') this.onAddition(message);
    else if (message?.type === 'newer') this.outdated = true;
    else {
      this.copies.note(slot, message?.type === 'copy' ? message : undefined);
      if (message?.type === 'copy') this.hearOf(message.head);
      const older = message?.type === 'older' && this.rules.convert(message.message);
      const converted = older ? follow(this.rules, this.log, undefined, older) : undefined;
      if (converted && outranks(this.rules, converted, this.log)) this.adopt(converted);
      this.adopt(this.copies.best(this.log));
    }
    this.settle();
  }

  private onPulse(pulse: Pulse): void {
    const { presence, connection } = this;
    if (pulse.tab === presence.tab) {
      const isFirst = !presence.echoed;
      connection?.works();
      // If a pulse went missing, so may anything else. A new connection brings the copies again.
      if (presence.echo(pulse.beat)) connection?.reconnect();
      else if (isFirst) this.keepCopies();
      return;
    }
    if (presence.sight(pulse)) this.pulse();
    this.hearOf(pulse.head);
    const settled = performance.now() - this.changedAt >= GRACE_MS;
    if (settled && this.online && !sameHead(pulse.head, this.log)) {
      this.copies.forget();
      this.sendCopies();
    }
  }

  private onAddition({ device, after, entries }: Addition): void {
    const { rules } = this;
    let { log } = this;
    this.hearOf(after);
    if (!log || !sameHead(after, log)) return;
    for (const entry of splitEntries(entries))
      log = log && rules.mayAdd(log.state, entry, device) ? extend(rules, log, [entry]) : undefined;
    this.adopt(log);
    if (log && device === this.device) this.sendCopies();
  }

  private hearOf({ count }: Head): void {
    if (count > Math.max(headOf(this.log).count, this.longer?.count ?? 0))
      this.longer = { count, heardAt: performance.now() };
  }

  private adopt(log?: TableStep<State>): void {
    if (!log || log === this.log) return;
    this.log = log;
    this.changedAt = performance.now();
    if (this.outbox?.rebase(log)) this.lostMoves = true;
    this.outbox ??= new Outbox(this.rules, this.device, log);
  }

  private get others(): string[] {
    const devices = this.log ? this.rules.devicesIn(this.log.state) : [];
    return devices.flatMap((device) => (device && device !== this.device ? device : []));
  }

  /** The match is over and every player's device has all of it, so the broker need keep nothing. */
  private get finished(): boolean {
    const { log, presence } = this;
    if (!log || !this.rules.isOver(log.state)) return false;
    const hasAll = ({ head }: Pulse): boolean => stepAt(log, head) === log;
    return this.others.every((device) => presence.pulsesOf(device).some(hasAll));
  }

  private keepCopies(): void {
    const { log, copies } = this;
    // The copies of a match that is over may have been cleared on purpose.
    if (!this.online || (log && !copies.size && this.rules.isOver(log.state))) return;
    if (this.finished) this.clearCopies();
    else this.sendCopies();
  }

  private sendCopies(): void {
    const { log, copies } = this;
    if (!log || !this.presence.echoed) return;
    this.ownSlot ??= slotOf(this.rules, log, this.device);
    for (const [slot, copy] of copies.missing(log, this.ownSlot ?? HISTORY_SLOT - 1)) {
      copies.note(slot, copy);
      this.send(copy, slot, true);
    }
  }

  private clearCopies(): void {
    this.copies.forget();
    for (let slot = 0; slot < SLOTS; slot++) this.connection?.channel?.clear(slot);
  }

  private pulse(): void {
    const { presence, device, log } = this;
    if (!this.connection?.isSubscribed) return;
    // A device that hears nothing may still be heard, and must not be waited for.
    const away = this.hidden || (presence.echoed && presence.cutOff);
    const { tab } = presence;
    this.send({ type: 'pulse', device, tab, beat: presence.nextBeat(), away, head: headOf(log) });
  }

  private send(message: Message, slot = HISTORY_SLOT, retained = false): void {
    this.connection?.channel?.send(slot, writeMessage(message), retained);
  }

  /** Sends what is waiting, one addition at a time, and tells the listeners of any change. */
  private settle(): void {
    const { log, outbox, sent, online, presence } = this;
    const now = performance.now();
    const isOut = sent && sameHead(sent.after, log) && now - sent.at < GRACE_MS;
    if (online && log && outbox && outbox.expected !== log && !isOut) {
      this.sent = { after: headOf(log), at: now };
      const entries = textOf(outbox.expected, log.count);
      this.send({ type: 'add', device: this.device, after: headOf(log), entries });
    }
    const news = [
      ...[log?.hash, outbox?.expected.hash, online, presence.cutOff, presence.knowsWhoIsThere],
      ...[this.outdated, this.connection?.fault, Boolean(this.connection?.network)],
      ...this.others.map((device) => presence.isAway(device)),
    ].join();
    if (news === this.told) return;
    this.told = news;
    for (const listener of [...this.listeners]) listener();
  }
}
