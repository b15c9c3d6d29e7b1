// Starting a match, or a hand again, from a dialog.
import type { Preferences } from '../../../play/preferences.ts';
import type { Controller } from '../../../ui/feature.ts';
import type { Dialogs } from '../../../ui/services/dialogs.ts';
import { rememberTable } from '../play/remember.ts';
import type { FamilySession } from '../play/session.ts';
import type { FamilySettings } from '../play/settings.ts';
import { FAMILY, type Setup } from '../rules/record.ts';
import type { Narrator } from './narrator.ts';
import { ask } from './questions.ts';

/** Starts a match at a table of the player's choosing, which is then remembered. */
export function startMatch(
  table: Setup,
  controller: Controller,
  preferences: Preferences<FamilySettings>,
  deal?: number,
): Promise<void> {
  rememberTable({ preferences }, table);
  return controller.start(FAMILY, deal);
}

/** Deals the same cards again. A hand that has been scored is not wiped without a question. */
export function replayHand(
  controller: Controller,
  asker: { session: FamilySession; narrator: Narrator; dialogs: Dialogs },
): void {
  const { view, people } = asker.session;
  // Among several people, even a single hand counts in the tally.
  if (view.leftOver && (view.table.target || people.length > 1))
    return ask('replay', asker, () => controller.replay());
  asker.dialogs.close();
  void controller.replay();
}
