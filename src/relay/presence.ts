import type { Pulse } from './messages.ts';

const PULSE_MS = 3000;
/** A pulse that has not come back by then means that this device is cut off. */
const ECHO_MS = 4500;
/** Long enough for one of another device's pulses to go missing. */
const SILENCE_MS = 8000;

interface Sighting extends Pulse {
  readonly at: number;
}

/**
 * Whether this device is online, and who else is. It is online only while its own pulses come back,
 * and it judges the others only by such an echo, so its own dead link never makes them look absent.
 * Every time is this device's own, and none is a time of day.
 */
export class Presence {
  /** A pulse has come back on this connection, and so has all that the broker had retained. */
  echoed = false;
  private beat = 0;
  private sentAt = -Infinity;
  /** By beat, when each pulse that is still out was sent. */
  private readonly unanswered = new Map<number, number>();
  private waitingSince?: number = performance.now();
  /** The stretch of time over which nothing that the broker sent can have been missed. */
  private heardFrom = 0;
  private heardUpTo = 0;
  /** By tab. A device may have several. */
  private readonly sightings = new Map<string, Sighting>();

  constructor(readonly tab: string) {}

  /** For how long, in milliseconds, an echo has been awaited. */
  get silence(): number {
    return this.waitingSince === undefined ? 0 : performance.now() - this.waitingSince;
  }

  get cutOff(): boolean {
    return this.silence > ECHO_MS;
  }

  get isDue(): boolean {
    return performance.now() - this.sentAt >= PULSE_MS;
  }

  /** Whether it has listened for long enough that everyone who is there has been heard. */
  get knowsWhoIsThere(): boolean {
    return this.echoed && this.heardUpTo - this.heardFrom >= PULSE_MS;
  }

  /** The connection has ended, or another has begun. */
  reset(): void {
    this.echoed = false;
    this.unanswered.clear();
    this.waitingSince ??= performance.now();
  }

  /** Starts the wait afresh, for a device that has only just woken. */
  wake(): void {
    this.waitingSince = performance.now();
  }

  /** Returns the beat of a pulse that is about to be sent. */
  nextBeat(): number {
    this.sentAt = performance.now();
    this.waitingSince ??= this.sentAt;
    this.unanswered.set(++this.beat, this.sentAt);
    return this.beat;
  }

  /** Takes one of this tab's own pulses. Returns whether an earlier one has gone missing. */
  echo(beat: number): boolean {
    const sentAt = this.unanswered.get(beat);
    if (sentAt === undefined) return false;
    const [oldest] = this.unanswered.keys();
    for (let done = oldest; done <= beat; done++) this.unanswered.delete(done);
    [this.waitingSince] = this.unanswered.values();
    if (!this.echoed) this.heardFrom = sentAt;
    this.heardUpTo = sentAt;
    this.echoed = true;
    return oldest !== beat;
  }

  /** Takes another tab's pulse. A replayed one is no sign of life. Returns whether the tab is new. */
  sight(pulse: Pulse): boolean {
    const before = this.sightings.get(pulse.tab);
    if (pulse.beat > (before?.beat ?? 0))
      this.sightings.set(pulse.tab, { ...pulse, at: performance.now() });
    return !before;
  }

  /** The last pulse of each of a device's tabs. */
  pulsesOf(device: string): Sighting[] {
    return [...this.sightings.values()].filter((pulse) => pulse.device === device);
  }

  isPresent(device: string): boolean {
    return this.recentPulsesOf(device).some(({ away }) => !away);
  }

  /** Until a device has had time to be heard, it is neither present nor away. */
  isAway(device: string): boolean {
    if (!this.echoed || this.cutOff || this.isPresent(device)) return false;
    return this.recentPulsesOf(device).length > 0 || this.heardUpTo - this.heardFrom > SILENCE_MS;
  }

  private recentPulsesOf(device: string): Sighting[] {
    const since = Math.max(this.heardFrom, this.heardUpTo - SILENCE_MS);
    return this.pulsesOf(device).filter(({ at }) => at >= since);
  }
}
