// Keeps the people and the last table in the settings.
import type { Preferences } from '../../../play/preferences.ts';
import type { Saves } from '../../../storage/saves.ts';
import { cleanName, sameName } from '../rules/names.ts';
import { FEWEST_SEATS, type Seat, type Setup } from '../rules/record.ts';
import { People, type Profile } from './people.ts';
import type { FamilySettings } from './settings.ts';

export interface Memory {
  readonly preferences: Preferences<FamilySettings>;
  readonly controller: { readonly saves: Saves };
}

export const peopleIn = ({ preferences }: Pick<Memory, 'preferences'>): People =>
  new People(preferences.values.people);

/** The change shows at once. People whom another tab has stored meanwhile are then joined to it. */
async function savePeople(memory: Memory, change: (people: People) => People): Promise<void> {
  const { preferences, controller } = memory;
  const before = peopleIn(memory);
  const after = change(before);
  if (after === before) return;
  const stored = controller.saves.settings() as Promise<Partial<FamilySettings>>;
  preferences.change({ people: after.all });
  const { people = [] } = await stored;
  preferences.change({ people: new People([...peopleIn(memory).all, ...people]).all });
}

export function rememberPeople(memory: Memory, profiles: readonly Profile[]): void {
  void savePeople(memory, (people) => profiles.reduce((all, one) => all.with(one), people));
}

export function rememberTable({ preferences }: Pick<Memory, 'preferences'>, table: Setup): void {
  const { askedSetup } = preferences.values;
  preferences.impose({ askedSetup: undefined });
  preferences.change({ table, ...(askedSetup && { overruled: JSON.stringify(askedSetup) }) });
}

/** The seats, with the person of that name changed. */
export const reseated = (seats: readonly Seat[], name: string, profile: Profile): Seat[] =>
  seats.map((seat) =>
    !seat.bot && sameName(seat.name, name)
      ? {
          ...seat,
          name: profile.name,
          portrait: profile.portrait,
          helped: profile.helped ?? seat.helped,
        }
      : seat,
  );

/** Changes the person of that name, at the last table too. If nobody has it, one is added. */
export function changePerson(memory: Memory, name: string, profile: Profile): void {
  const { table } = memory.preferences.values;
  void savePeople(memory, (people) => people.with(profile, name));
  if (table)
    memory.preferences.change({ table: { ...table, seats: reseated(table.seats, name, profile) } });
}

/** Takes over what was typed for a match's seats. A name that is remembered or at the table gives the seat to that person, and any other renames whoever sits there. */
export function renamePeople(
  memory: Memory,
  shown: readonly Seat[],
  edited: readonly Seat[],
): Seat[] {
  const people = peopleIn(memory);
  return edited.map((typed, seat) => {
    const [name, before] = [cleanName(typed.name), shown[seat]];
    const helped = Boolean(typed.helped) === Boolean(before.helped) ? undefined : typed.helped;
    const known = people.named(name);
    const { portrait } = known && !sameName(name, before.name) ? known : typed;
    const isNew = !known && !shown.some((other) => sameName(other.name, name));
    if (!typed.bot && name && (name !== before.name || helped !== undefined))
      changePerson(memory, isNew ? before.name : name, { name, portrait, helped });
    return { ...typed, name, portrait };
  });
}

/** They leave the last table too. Where it cannot do without them, their seat stays, with no name. */
export function removePerson(memory: Memory, name: string): void {
  const { table } = memory.preferences.values;
  void savePeople(memory, (people) => people.without(name));
  if (!table) return;
  const others = table.seats.filter((seat) => seat.bot ?? !sameName(seat.name, name));
  const canPlay = others.length >= FEWEST_SEATS && others.some(({ bot }) => !bot);
  const seats = canPlay ? others : [{ name: '' }, ...(others.length ? others : [{ name: '' }])];
  memory.preferences.change({ table: { ...table, seats } });
}
