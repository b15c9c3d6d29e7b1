// The ways from a dialog to another game.
import type { Preferences } from '../../../play/preferences.ts';
import type { Controller } from '../../../ui/contexts.ts';
import type { Dialogs } from '../../../ui/services/dialogs.ts';
import type { FamilySession } from '../play/session.ts';
import type { FamilySettings } from '../play/settings.ts';
import { FAMILY, type FamilyTable } from '../rules/record.ts';
import type { Narrator } from './narrator.ts';
import { ask } from './questions.ts';

export function remember(table: FamilyTable, preferences: Preferences<FamilySettings>): void {
  const { askedTable } = preferences.values;
  preferences.impose({ askedTable: undefined });
  preferences.change({ table, ...(askedTable && { overruled: JSON.stringify(askedTable) }) });
}

/** Starts a match at a table of the player's choosing, which is then remembered. */
export function startAt(
  table: FamilyTable,
  controller: Controller,
  preferences: Preferences<FamilySettings>,
  deal?: number,
): Promise<void> {
  remember(table, preferences);
  return controller.start(FAMILY, deal);
}

/** Deals the same cards again. A hand that has been scored is not wiped without a question. */
export function replayHand(
  controller: Controller,
  asker: { session: FamilySession; narrator: Narrator; dialogs: Dialogs },
): void {
  const { leftOver, table } = asker.session.view;
  if (leftOver && table.target) return ask('replay', asker, () => controller.replay());
  asker.dialogs.close();
  void controller.replay();
}
