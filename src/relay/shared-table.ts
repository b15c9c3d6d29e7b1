import { withItem } from '../core/arrays.ts';
import { checksum } from '../core/checksum.ts';
import type { Channel, ChannelListener } from './channel.ts';
import { readMessage, writeMessage, type Copy, type Message, type Place } from './messages.ts';
import { LONGEST_TABLE_LOG, ONLOOKERS_SLOT } from './protocol.ts';
import { Replica, devicesIn } from './replica.ts';

/** How often `tick` is to be called. */
export const TICK_MS = 1000;
const PULSE_MS = 4000;
/** Two pulses may be lost before a device counts as away. */
const SILENCE_MS = 10_000;
const TICKS_TO_CONNECT = 2;

/** What a device has to remember of a table. */
export interface Membership {
  readonly device: string;
  readonly copy?: Copy;
  /** The name under which it is looking for a seat. It stays until the seat is certain. */
  readonly joining?: string;
}

export interface TableOptions {
  /** Whether the game's rules allow a copy's setup, seats and every entry. */
  allows(copy: Copy): boolean;
  changed(): void;
  now(): number;
}

interface Sighting {
  readonly beat: number;
  readonly at: number;
  readonly away: boolean;
}

const checksumOf = (copy?: Copy): string =>
  checksum(JSON.stringify([copy?.seating, copy?.proposal, copy?.log]));

/** The first seat that nobody has, or else one that a bot is keeping warm; -1 at a full table. */
function openSeat(places: readonly Place[]): number {
  const holders = places.map(({ holder }) => holder);
  return holders.indexOf(holders.includes('free') ? 'free' : 'standIn');
}

/** One device at a table: what it sends and when, and who else is there. */
export class SharedTable implements ChannelListener {
  /** A guest has none until it hears of the table. */
  replica?: Replica;
  connected = false;
  /** A device at the table runs a later version. */
  outdated = false;
  /** The devices with a seat that have said that they are away, or have fallen silent. */
  absent: readonly string[] = [];

  private channel?: Channel;
  private readonly device: string;
  private joining?: string;
  private away = false;
  private readonly sightings = new Map<string, Sighting>();
  private connectedAt = 0;
  private ticksOffline = 0;
  private sentAt = 0;
  private beat = 0;
  /** Someone may lack this device's copy: another device, or the broker. */
  private owesCopy = false;

  constructor(
    { device, copy, joining }: Membership,
    private readonly options: TableOptions,
  ) {
    this.device = device;
    this.joining = joining;
    this.replica = copy && new Replica(device, copy);
  }

  get membership(): Membership {
    const { device, joining, replica } = this;
    return { device, copy: replica?.copy, joining };
  }

  /** It has been without a connection for longer than making one takes. */
  get cutOff(): boolean {
    return this.ticksOffline > TICKS_TO_CONNECT;
  }

  /** With no channel, it lets go of the one that it had. */
  attach(channel?: Channel): void {
    this.channel?.close();
    this.channel = channel;
    this.connected = false;
  }

  setAway(away: boolean): void {
    if (away === this.away) return;
    this.away = away;
    // A page that comes back can hold a connection that looks open and is dead.
    if (away) this.sendCopy();
    else this.channel?.reconnect();
  }

  /** Returns whether the log had room for it. */
  append(entry: string): boolean {
    const { replica } = this;
    if (!replica?.agreed || replica.copy.log.length + entry.length >= LONGEST_TABLE_LOG)
      return false;
    replica.append(entry);
    this.sendCopy();
    return true;
  }

  /** Proposes a change to some of the seats. */
  reseat(change: (place: Place, seat: number) => Place): void {
    this.joining = undefined;
    this.replica?.propose(this.replica.seating.places.map(change));
    this.sendCopy();
    this.options.changed();
  }

  online(connected: boolean): void {
    if (connected === this.connected) return;
    this.connected = connected;
    this.connectedAt = this.options.now();
    this.ticksOffline = 0;
    // The broker may have restarted with nothing.
    this.sendCopy();
    this.noteAbsent();
    this.options.changed();
  }

  message(slot: number, text?: string): void {
    const message = text === undefined ? undefined : readMessage(text);
    if (message === 'newer') {
      const news = !this.outdated;
      this.outdated = true;
      return news ? this.options.changed() : undefined;
    }
    const fresh = message && this.sight(message);
    // Whatever else is in this device's slot may have taken the place of its copy.
    if (slot === this.slot && !(fresh && message.device === this.device)) this.owesCopy = true;
    if (!message) return;
    const before = this.replica?.copy;
    const { device, holds } = message;
    if (typeof holds !== 'string') this.take(device, holds);
    const theirs = typeof holds === 'string' ? holds : checksumOf(holds);
    // While a proposal stands, copies may differ, and are sent in any case.
    if (fresh && this.replica?.agreed && theirs !== checksumOf(this.replica.copy))
      this.owesCopy = true;
    if (this.noteAbsent() || this.replica?.copy !== before) this.options.changed();
  }

  tick(): void {
    const { replica } = this;
    if (!this.connected) {
      if (++this.ticksOffline === TICKS_TO_CONNECT + 1) this.options.changed();
      return;
    }
    const seatChanged = this.lookForSeat();
    if (this.owesCopy) this.sendCopy();
    else if (this.options.now() - this.sentAt >= PULSE_MS) {
      // Only a whole copy answers a proposal. A guest that has none asks for one by its checksum.
      this.send(replica?.copy.proposal ? replica.copy : checksumOf(replica?.copy));
    }
    if (this.noteAbsent() || seatChanged) this.options.changed();
  }

  /** Takes a seat if one is wanted, again if a rival got it first. Returns whether anything changed. */
  lookForSeat(): boolean {
    const { replica, joining: name, device } = this;
    if (!replica || name === undefined) return false;
    const { places, started } = replica.seating;
    const open = openSeat(places);
    if (!replica.seats.length && open >= 0) {
      replica.propose(withItem(places, open, { holder: device, name: name || places[open].name }));
      this.sendCopy();
      return true;
    }
    if (started && replica.agreed) this.joining = undefined;
    return this.joining === undefined;
  }

  private get slot(): number {
    return this.replica?.seats[0] ?? ONLOOKERS_SLOT;
  }

  private take(device: string, theirs: Copy): void {
    if (!this.options.allows(theirs)) return;
    const replica = (this.replica ??= new Replica(this.device, theirs));
    const { seating, agreed } = replica;
    replica.merge(device, theirs);
    const reseated = replica.seating.number !== seating.number || replica.agreed !== agreed;
    if (reseated || (!agreed && replica.seating !== seating)) this.sendCopy();
  }

  /** Returns whether the message is newer than any other from its device. */
  private sight({ device, beat, away }: Message): boolean {
    if (beat <= (this.sightings.get(device)?.beat ?? -1)) return false;
    this.sightings.set(device, { beat, away, at: this.options.now() });
    return true;
  }

  /** Returns whether that has changed. A device that is cut off cannot tell who else is. */
  private noteAbsent(): boolean {
    const isAbsent = (device: string): boolean => {
      const { at = 0, away = false } = this.sightings.get(device) ?? {};
      return away || this.options.now() - Math.max(at, this.connectedAt) > SILENCE_MS;
    };
    const others = this.replica && this.connected ? devicesIn(this.replica.seating) : [];
    const absent = others.filter((device) => device !== this.device && isAbsent(device));
    const changed = absent.join() !== this.absent.join();
    this.absent = absent;
    return changed;
  }

  private sendCopy(): void {
    this.owesCopy = false;
    if (this.replica) this.send(this.replica.copy);
  }

  private send(holds: Message['holds']): void {
    if (!this.connected) return;
    const { device, away } = this;
    this.sentAt = this.options.now();
    // From the clock, so that it goes on rising after a reload.
    const beat = (this.beat = Math.max(this.beat + 1, this.sentAt));
    this.channel?.send(
      this.slot,
      writeMessage({ device, beat, away, holds }),
      typeof holds !== 'string',
    );
  }
}
