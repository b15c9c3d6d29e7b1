import type { Wire } from '../../../../relay/channel.ts';
import { TICK_MS, type SharedTable } from '../../../../relay/shared-table.ts';

const RETRY_MS = 5000;

/** A broker, and the libraries with which to reach it. */
export interface Network {
  readonly wire: Wire;
  readonly relay: string;
  /** The address that an invitation leads to. */
  readonly site: string;
}

/** Undefined if neither the host page nor the site names a broker. */
export type FindNetwork = () => Promise<Network | undefined>;

export async function findNetwork(wire: Wire, asked?: string): Promise<Network | undefined> {
  const found = asked ? { relay: asked } : await wire.findRelay?.();
  return found && { wire, relay: found.relay, site: found.site ?? location.href };
}

/** Keeps a table connected and ticking, for as long as it is open. */
export class Connection {
  network?: Network;
  private timer?: ReturnType<typeof setInterval>;
  private triedAt = -Infinity;
  private attached = false;

  constructor(
    private readonly table: SharedTable,
    private readonly secret: string,
    private readonly find: FindNetwork,
  ) {}

  open(): void {
    if (this.timer) return;
    this.timer = setInterval(() => this.tick(), TICK_MS);
    this.triedAt = -Infinity;
    this.tick();
  }

  close(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.attached = false;
    this.table.attach(undefined);
  }

  private tick(): void {
    this.table.tick();
    if (this.attached || Date.now() - this.triedAt < RETRY_MS) return;
    this.triedAt = Date.now();
    // With no network even the broker's address may be out of reach. The screen says so.
    this.attach().catch(() => undefined);
  }

  private async attach(): Promise<void> {
    const { table, secret } = this;
    const network = (this.network ??= await this.find());
    if (!network || !this.timer || this.attached) return;
    table.attach(network.wire.connect(network.relay, secret, table));
    this.attached = true;
  }
}
