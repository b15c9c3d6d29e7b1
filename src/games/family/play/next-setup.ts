import type { Setup, Seat } from '../rules/record.ts';
import { USUAL_TARGET, rulesOf, sameRules } from '../rules/match-rules.ts';
import type { FamilySettings } from './settings.ts';

const FIRST_SETUP: Setup = {
  seats: [{ name: '' }, { name: '', bot: 'normal' }],
  target: USUAL_TARGET.standard,
  kingsFirst: false,
  drawAtEnd: false,
};

/** A table, with whatever the host page asks for in its place. */
function asAsked(table: Setup, asked: Partial<Setup> = {}): Setup {
  // A target that the page names is meant to end the match, unless it names the hands too.
  if (asked.target !== undefined)
    return { ...table, ...(table.handCount && { handCount: 0 }), ...asked };
  const before = rulesOf(table).scoring;
  const { scoring = before, handCount } = asked;
  // A target chosen for another way of scoring would not suit, nor would a Quick game have hands.
  const unsuited = scoring !== before || (handCount && !table.target);
  return { ...table, ...(unsuited && { target: USUAL_TARGET[scoring] }), ...asked };
}

/** What the host page asks, unless the player has already chosen otherwise on an earlier visit. */
const stillAsked = ({ askedSetup, overruled }: FamilySettings): Partial<Setup> | undefined =>
  JSON.stringify(askedSetup) === overruled ? undefined : askedSetup;

/** The player's last table, as the host page would have it. */
export const nextSetup = (settings: FamilySettings): Setup =>
  asAsked(settings.table ?? FIRST_SETUP, stillAsked(settings));

/** Whether these are the same players, even if some have since been renamed. */
export const sameSeats = (seats: readonly Seat[], asked: readonly Seat[]): boolean =>
  seats.length === asked.length &&
  seats.every(
    ({ name, formerName, bot }, seat) =>
      bot === asked[seat].bot && [name, formerName].includes(asked[seat].name),
  );

/** Whether a match is one that the host page asks for. */
export function suitsHost(table: Setup, settings: FamilySettings): boolean {
  const asked = asAsked(table, stillAsked(settings));
  return sameSeats(table.seats, asked.seats) && sameRules(table, asked);
}
