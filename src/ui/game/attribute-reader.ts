import { quote } from '../../i18n/inline.ts';
import type { Faults } from '../services/faults.ts';

/** Reads an element's attributes, and tells the host page of bad values. */
export class AttributeReader {
  constructor(
    readonly element: Pick<Element, 'getAttribute' | 'hasAttribute'>,
    private readonly faults: Pick<Faults, 'report'>,
  ) {}

  /** One of the choices; for anything else, an error event and the default. */
  choose<Choice extends string>(
    name: string,
    choices: readonly Choice[],
    value = this.element.getAttribute(name),
  ): Choice | undefined {
    const choice = choices.find((known) => known === value?.trim().toLowerCase());
    if (value && !choice) this.refuse(name, choices.join(', '), value);
    return choice;
  }

  refuse(name: string, choices: string, value = this.element.getAttribute(name)): void {
    this.faults.report('attribute', { name, value: quote(value ?? ''), choices });
  }
}
