import { Backoff } from '../../core/backoff.ts';
import { quote } from '../../i18n/inline.ts';
import type { Values } from '../../i18n/template.ts';
import type { Words } from '../../i18n/words.ts';
import { LoadError } from '../../play/load.ts';
import type { ErrorCode } from '../../play/playable.ts';
import { wait } from '../../play/wait.ts';
import type { Notices } from './notices.ts';

type Task = () => Promise<unknown>;

export const describeLoadError = (words: Words, { address }: LoadError): string =>
  address ? words.say('error.load.file', { address }) : words.say('error.load');

/** Says what went wrong, to the player and to the host page, for as long as it is wrong. */
export class Faults {
  /** How many things have failed to load, and are still being tried. */
  private missing = 0;
  private retries = new AbortController();

  constructor(
    private readonly words: Words,
    private readonly notices: Notices,
    private readonly tellHost: (code: ErrorCode, message: string) => void,
  ) {}

  report(code: ErrorCode, values?: Values): void {
    this.tell(code, () => this.words.say(`error.${code}` as 'error.load', values));
  }

  private tell(code: ErrorCode, text: () => string): void {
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
    if (error instanceof LoadError) return void this.recover(error.retry, error);
    console.error(error);
    this.report('unexpected', { cause: quote(String(error)) });
  };

  /** Runs a task, and resolves. If something that it needs does not load, it is run again until it does. */
  async keepTrying(task: Task): Promise<void> {
    await task().catch((error: unknown) =>
      error instanceof LoadError ? void this.recover(task, error) : this.caught(error),
    );
  }

  /** The element has left its page. */
  stopTrying(): void {
    this.retries.abort();
    this.retries = new AbortController();
  }

  private async recover(task: Task, failure: LoadError): Promise<void> {
    const { signal } = this.retries;
    const backoff = new Backoff();
    this.missing++;
    this.tell('load', () => describeLoadError(this.words, failure));
    while (await wait(backoff.next(), signal)) {
      try {
        await task();
      } catch (error) {
        if (error instanceof LoadError) continue;
        this.caught(error);
      }
      break;
    }
    if (!--this.missing) this.withdraw('load');
  }
}
