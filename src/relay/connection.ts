import { Backoff } from '../core/backoff.ts';
import type { Channel, ChannelListener, Refusal, Relay, Wire } from './channel.ts';

/** A connection that has been silent for this long is given up for a new one. */
const DEAD_MS = 12_000;

/** A broker, and the libraries with which to reach it. */
export interface Network extends Relay {
  readonly wire: Wire;
}

/** Resolves to undefined if there is no broker, and rejects if that could not be found out. */
export type FindNetwork = () => Promise<Network | undefined>;

/** Why nothing comes back from the relay. */
export type ConnectionFault = 'noRelay' | 'noSetting' | 'noAnswer' | 'readOnly' | Refusal;

/** Keeps a channel to a table's broker, and knows why it does not work when it does not. */
export class Connection implements ChannelListener {
  network?: Network;
  channel?: Channel;
  isSubscribed = false;
  fault: ConnectionFault = 'noAnswer';
  /** What went wrong when the network was last looked for. */
  failure?: unknown;
  private closed = false;
  private finding = false;
  private triedAt = -Infinity;
  private pause = 0;
  /** How many connections in a row have subscribed, and heard no echo. */
  private unheard = 0;
  private readonly backoff = new Backoff(2000, DEAD_MS);

  constructor(
    private readonly secret: string,
    private readonly find: FindNetwork,
    private readonly listener: Pick<ChannelListener, 'message'> & { restarted(): void },
  ) {}

  /** Call it every second, with the time for which an echo has been awaited. */
  tick(silence: number): void {
    const since = performance.now() - this.triedAt;
    if (!this.channel && !this.finding && since >= this.pause) void this.open();
    else if (this.channel && Math.min(silence, since) >= DEAD_MS) this.reconnect();
  }

  reconnect(): void {
    this.triedAt = performance.now();
    this.channel?.reconnect();
  }

  close(): void {
    this.closed = true;
    this.channel?.close();
  }

  /** One of this device's own messages has come back. */
  works(): void {
    this.unheard = 0;
    this.fault = 'noAnswer';
  }

  subscribed(subscribed: boolean): void {
    this.isSubscribed = subscribed;
    // A broker does not say that it drops what an account publishes. Once may be a bad link.
    if (subscribed) this.fault = this.unheard++ ? 'readOnly' : 'noAnswer';
    this.listener.restarted();
  }

  refused(refusal: Refusal): void {
    this.fault = refusal;
  }

  message(slot: number, text?: string): void {
    this.listener.message(slot, text);
  }

  private async open(): Promise<void> {
    this.finding = true;
    try {
      this.network = await this.find();
      this.fault = this.network ? 'noAnswer' : 'noRelay';
      if (!this.closed) this.channel = this.network?.wire.connect(this.network, this.secret, this);
    } catch (error) {
      this.failure = error;
      this.fault = this.network ? 'noAnswer' : 'noSetting';
    }
    this.finding = false;
    this.triedAt = performance.now();
    this.pause = this.backoff.next();
  }
}
