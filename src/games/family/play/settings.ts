import * as v from 'valibot';
import { flag, type SettingsOf } from '../../../storage/settings.ts';
import { matchSetupSchema, type Setup } from '../rules/record.ts';

export const familySettings = {
  showPlayable: flag,
  autoDraw: flag,
  autoEnd: flag,
  /** The table last set up. */
  table: v.optional(matchSetupSchema),
  /** What a host page asked of the table, as JSON, when the player set up another. */
  overruled: v.optional(v.string()),
};

export interface FamilySettings extends SettingsOf<typeof familySettings> {
  /** What the host page asks of the table, until the player sets up another. It is never stored. */
  askedSetup?: Partial<Setup>;
  askedRelay?: string;
}
