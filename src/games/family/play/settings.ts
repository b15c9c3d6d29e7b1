import * as v from 'valibot';
import { flag, type SettingsOf } from '../../../storage/settings.ts';
import { matchSetupSchema, nameSchema, portraitSchema, type Setup } from '../rules/record.ts';

const personSchema = v.object({
  name: nameSchema,
  portrait: portraitSchema,
  /** Without it, they have help only under With children. */
  helped: v.optional(v.boolean()),
  /** Matches that were begun under one of these, up to that time, are theirs. */
  formerNames: v.optional(v.array(v.object({ name: nameSchema, until: v.number() }))),
  /** When they were last changed. Between two copies of a person, it decides. */
  changed: v.number(),
  /** They stay in the list, or an older backup would bring them back. */
  removed: v.optional(v.boolean()),
});
export type Person = v.InferOutput<typeof personSchema>;

export const familySettings = {
  showPlayable: flag,
  autoDraw: flag,
  autoEnd: flag,
  /** Who plays on this device. Read it through `People`. */
  people: v.optional(v.array(personSchema)),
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
