import { quote } from '../../i18n/inline.ts';
import type { Values } from '../../i18n/template.ts';
import type { Words } from '../../i18n/words.ts';
import type { ErrorCode } from '../../play/playable.ts';
import type { Notices } from './notices.ts';

/** A failed `import()` is a plain TypeError, which only its wording tells from a bug. */
const FAILED_IMPORT = /dynamically imported module|importing a module script failed/i;

/** Says what went wrong, to the player and to the host page. */
export class Faults {
  constructor(
    private readonly words: Words,
    private readonly notices: Notices,
    private readonly tellHost: (code: ErrorCode, message: string) => void,
  ) {}

  report(code: ErrorCode, values?: Values): void {
    const text = (): string => this.words.say(`error.${code}` as 'error.load', values);
    // What a host page gave the element is not the player's business.
    if (code !== 'attribute' && code !== 'restore')
      this.notices.show(code, () => ({ text: text() }));
    this.tellHost(code, text());
  }

  /** What was wrong has come right. */
  withdraw(code: ErrorCode): void {
    this.notices.remove(code);
  }

  readonly caught = (error: unknown): undefined => {
    const cause = String(error);
    if (FAILED_IMPORT.test(cause)) return void this.report('load');
    console.error(error);
    this.report('unexpected', { cause: quote(cause) });
  };
}
