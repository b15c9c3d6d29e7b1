// How the devices at a table come to hold the same log. Under one seating only the seat on turn adds
// to the log, so the longer of two logs is the later. A change of seating could race with a move, so
// each device that keeps a seat first stops its log and shows it, and play goes on from the latest
// of those: whatever one of them had seen is kept.
import { lastOf } from '../core/arrays.ts';
import { isDevice, type Copy, type Place, type Seating } from './messages.ts';

const byText = (one: string, other: string): number => Number(one > other) - Number(one < other);

const textOf = ({ started, places }: Seating): string =>
  JSON.stringify([started, places.map(({ holder, name }) => [holder, name])]);

/** Of two seatings that were proposed at once, any rule will do that all devices share. */
const compareSeatings = (one: Seating, other: Seating): number =>
  one.number - other.number || byText(textOf(one), textOf(other));

const compareLogs = (one: Copy, other: Copy): number =>
  compareSeatings(one.seating, other.seating) ||
  one.log.length - other.log.length ||
  byText(one.log, other.log);

const latestSeating = ({ proposal, seating }: Copy): Seating => proposal ?? seating;

/** The devices that have a seat, in the order of their first. */
export const devicesIn = ({ places }: Seating): string[] => [
  ...new Set(places.map(({ holder }) => holder).filter(isDevice)),
];

/** One device's copy of a table. It knows neither the game nor the network. */
export class Replica {
  /** By device, the copy with which it answered the present proposal. */
  private readonly answers = new Map<string, Copy>();

  constructor(
    readonly device: string,
    public copy: Copy,
  ) {}

  /** The newest seating, agreed or not. */
  get seating(): Seating {
    return latestSeating(this.copy);
  }

  get agreed(): boolean {
    return !this.copy.proposal;
  }

  /** The seats that this device plays. */
  get seats(): number[] {
    return this.seating.places.flatMap(({ holder }, seat) => (holder === this.device ? seat : []));
  }

  /** The devices that have yet to answer the proposal. */
  get awaited(): string[] {
    if (this.agreed) return [];
    return devicesIn(this.seating).filter((one) => one !== this.device && !this.answers.has(one));
  }

  append(entry: string): void {
    this.copy = { ...this.copy, log: `${this.copy.log}${entry} ` };
  }

  /** The cards are dealt once no seat is free. */
  propose(places: Place[]): void {
    const { number, started } = this.seating;
    const full = places.every(({ holder }) => holder !== 'free');
    this.stopFor({ number: number + 1, started: started || full, places });
    this.tryToAgree();
  }

  /** Takes in another device's copy, which the game's rules have passed. */
  merge(device: string, theirs: Copy): void {
    const seating = latestSeating(theirs);
    const lead = compareSeatings(seating, this.seating);
    if (lead < 0) return;
    // A latecomer who has not heard that a seat is taken must not put its player out.
    const isRival = lead > 0 && seating.number === this.seating.number;
    if (isRival && theirs.proposal && this.agreed && this.seats.length)
      return this.propose(this.seating.places);

    if (!theirs.proposal) {
      if (compareLogs(theirs, this.copy) > 0) this.copy = { ...theirs, setup: this.copy.setup };
      return;
    }
    if (lead > 0) this.stopFor(seating);
    if (this.agreed) return;
    this.answers.set(device, theirs);
    this.tryToAgree();
  }

  private stopFor(proposal: Seating): void {
    this.copy = { ...this.copy, proposal };
    this.answers.clear();
  }

  private tryToAgree(): void {
    if (this.awaited.length) return;
    const { seating, copy } = this;
    const copies = devicesIn(seating).map((device) => this.answers.get(device) ?? copy);
    const latest = lastOf(copies.sort(compareLogs));
    if (latest) this.copy = { setup: copy.setup, seating, log: latest.log };
  }
}
