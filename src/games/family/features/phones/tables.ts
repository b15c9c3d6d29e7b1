import type { Preferences } from '../../../../play/preferences.ts';
import type { Relay, Wire } from '../../../../relay/channel.ts';
import { SharedTable, type Membership } from '../../../../relay/shared-table.ts';
import type { FamilySettings } from '../../play/settings.ts';
import type { FamilyTable } from './record.ts';
import { tableRules } from './table-rules.ts';

/** One element's shared tables. A table outlives its matches, and the dialogs that lead to it. */
export class Tables {
  private known: FamilyTable[] = [];

  constructor(
    readonly loadWire: () => Promise<Wire>,
    private readonly preferences: Preferences<FamilySettings>,
    /** In another site's page, no relay is used but the one that the page names. */
    readonly ownsPage: boolean,
  ) {}

  /** The relay that the page or the site names. Rejects if the site gives no answer. */
  async siteRelay(): Promise<Relay | undefined> {
    const { askedRelay } = this.preferences.values;
    if (askedRelay) return { relay: askedRelay };
    return this.ownsPage ? (await this.loadWire()).findRelay?.() : undefined;
  }

  /**
   * The table that is connected already for this membership, or else a new one. If the site has no
   * relay, a table that is being opened takes its host's `ownRelay`, and keeps it.
   */
  for(membership: Membership, ownRelay?: () => Promise<Relay | undefined>): FamilyTable {
    const { secret, device } = membership;
    const same = (table: FamilyTable): boolean =>
      table.secret === secret && table.device === device;
    const live = this.known.find((table) => table.connection && same(table));
    if (live) return live;
    const allowed = this.ownsPage ? membership : { ...membership, relay: undefined };
    const table: FamilyTable = new SharedTable(tableRules, allowed, async () => {
      const wire = await this.loadWire();
      let relay = table.relay ?? (await this.siteRelay());
      if (!relay && this.ownsPage) relay = table.relay = await ownRelay?.();
      return relay && { ...relay, wire };
    });
    this.known = [...this.known.filter((other) => other.connection ?? !same(other)), table];
    return table;
  }
}
