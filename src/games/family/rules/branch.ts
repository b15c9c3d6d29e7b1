import { itemAt } from '../../../core/arrays.ts';
import { blankRecord, firstDealOf } from '../../../core/record.ts';
import type { FamilyRecord } from './record.ts';

/** The same match, with one of its hands to be played again. The two count as one. */
export function branchAt(record: FamilyRecord, hand: number): FamilyRecord {
  const { id, origin = id, game, table, elapsed, hints } = record;
  return {
    ...blankRecord(firstDealOf(record)),
    ...{ game, origin, table, hints },
    deal: (itemAt(record.hands, hand) ?? record).deal,
    hands: record.hands.slice(0, hand),
    // Hands are not timed one by one, so the earlier ones keep the whole time so far.
    elapsed: hand ? elapsed : 0,
  };
}
