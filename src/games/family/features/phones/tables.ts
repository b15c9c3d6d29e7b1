import type { Preferences } from '../../../../play/preferences.ts';
import type { Wire } from '../../../../relay/channel.ts';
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
  ) {}

  /** The table that is connected already for this membership, or else a new one. */
  for(membership: Membership): FamilyTable {
    const { secret, device } = membership;
    const same = (table: FamilyTable): boolean =>
      table.secret === secret && table.device === device;
    const live = this.known.find((table) => table.connection && same(table));
    if (live) return live;
    const table = new SharedTable(tableRules, membership, async () => {
      const wire = await this.loadWire();
      const { askedRelay } = this.preferences.values;
      const relay = askedRelay ? { relay: askedRelay } : await wire.findRelay?.();
      return relay && { ...relay, wire };
    });
    this.known = [...this.known.filter((other) => other.connection ?? !same(other)), table];
    return table;
  }
}
