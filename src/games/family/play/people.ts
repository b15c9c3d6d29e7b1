import { cleanName, sameName } from '../rules/names.ts';
import type { Person } from './settings.ts';

/** What players choose about a person. */
export type Profile = Pick<Person, 'name' | 'portrait' | 'helped'>;

const wasCalled = ({ formerNames = [] }: Person, name: string, at: number): number | undefined =>
  formerNames.find((former) => sameName(former.name, name) && former.until >= at)?.until;

/** The later copy decides, and the earlier fills in what that does not say. */
function merged(later: Person, earlier: Person): Person {
  const names = [earlier, later].flatMap(({ formerNames = [] }) => formerNames);
  const formerNames = [...new Map(names.map((one) => [`${one.until} ${one.name}`, one])).values()];
  const { portrait = earlier.portrait, helped = earlier.helped } = later;
  formerNames.sort((one, other) => one.until - other.until);
  return { ...later, portrait, helped, formerNames };
}

/** The people who play on this device, known by their names. Immutable: each change is another list. */
export class People {
  /** As they are stored, with those who were removed. */
  readonly all: Person[] = [];

  /** An import joins two lists, so `copies` may have a person twice, and under an old name. */
  constructor(copies: readonly Person[] = []) {
    const { all } = this;
    for (const copy of [...copies].sort((one, other) => other.changed - one.changed)) {
      const known = this.renamedFrom(copy.name, copy.changed) ?? this.called(copy.name);
      if (known) all[all.indexOf(known)] = merged(known, copy);
      else if (cleanName(copy.name)) all.push(copy);
    }
  }

  /** In the order of the alphabet. */
  get listed(): Person[] {
    const listed = this.all.filter(({ removed }) => !removed);
    return listed.sort((one, other) => one.name.localeCompare(other.name));
  }

  named(name: string): Person | undefined {
    return this.listed.find((person) => sameName(person.name, name));
  }

  /** Who sat under a name in a match that began at that time. They may have been removed since. */
  behind(name: string, at: number): Person | undefined {
    return this.renamedFrom(name, at) ?? this.called(name) ?? this.renamedFrom(name, 0);
  }

  /** Adds or changes a person. With `formerName`, it is whoever played under that name, remembered or not. */
  with({ name, portrait, helped }: Profile, formerName = name): People {
    const [before, changed] = [this.named(formerName), this.nextTime];
    const isSame =
      before?.name === name && before.portrait === portrait && before.helped === helped;
    if (isSame || !cleanName(name)) return this;
    const isRenamed = cleanName(formerName) && !sameName(name, formerName);
    const formerNames = isRenamed ? [{ name: before?.name ?? formerName, until: changed }] : [];
    return new People([{ name, portrait, helped, formerNames, changed }, ...this.all]);
  }

  without(name: string): People {
    return new People([{ name, changed: this.nextTime, removed: true }, ...this.all]);
  }

  /** A change must be the latest, even if another device's clock was ahead. */
  private get nextTime(): number {
    return Math.max(Date.now(), ...this.all.map(({ changed }) => changed + 1));
  }

  private called(name: string): Person | undefined {
    return this.all.find((person) => sameName(person.name, name));
  }

  /** Of those who gave the name up after that time, the first to do so. */
  private renamedFrom(name: string, at: number): Person | undefined {
    const until = (person: Person): number => wasCalled(person, name, at) ?? Infinity;
    const renamed = this.all.filter((person) => until(person) < Infinity);
    return renamed.sort((one, other) => until(one) - until(other)).shift();
  }
}
