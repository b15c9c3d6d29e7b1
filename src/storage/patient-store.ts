import { isFromNewerVersion } from '../engine/record.ts';
import type { Store } from './store.ts';

/** A blocked database never answers, and play must not wait for it. */
const PATIENCE_MS = 2500;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export interface Write {
  /** What reads see until the write lands. Undefined deletes the key. */
  readonly value: unknown;
  /** Decides what to store in view of what is stored; the default is `value`. */
  merge?(stored: unknown): unknown;
  landed?(): void;
}

/**
 * A store that never fails and never keeps play waiting. Writes queue up, the latest for each key,
 * and are tried until they land; meanwhile reads see them, so the queue is also the memory fallback.
 */
export class PatientStore {
  /** False from a failure until the queue has next emptied. */
  working = true;
  private readonly pending = new Map<string, Write>();
  private flushing?: Promise<void>;
  /** A call has outlasted our patience and is still out, so there is no use waiting for another. */
  private stalled = false;
  private retryTimer?: ReturnType<typeof setTimeout>;
  private retryDelay = FIRST_RETRY_MS;
  private resting = false;

  constructor(
    readonly store: Store,
    private readonly onWorking: (working: boolean) => void,
  ) {}

  /** Resolves once every write so far has landed, or has failed for now. */
  get settled(): Promise<void> {
    return this.patiently(this.flushing ?? Promise.resolve(), undefined);
  }

  get(key: string): Promise<unknown> {
    const pending = this.pending.get(key);
    return pending
      ? Promise.resolve(pending.value)
      : this.patiently(this.store.get(key), undefined);
  }

  async keys(prefix: string): Promise<string[]> {
    const keys = await this.patiently(this.store.keys(prefix), []);
    return this.withPending(
      keys.map((key) => [key, true]),
      prefix,
    ).map(([key]) => key);
  }

  async entries(prefix: string): Promise<[string, unknown][]> {
    return this.withPending(await this.patiently(this.store.entries(prefix), []), prefix);
  }

  write(key: string, write: Write): void {
    this.pending.set(key, write);
    this.flush();
  }

  /** Stops or resumes the timed retries. */
  rest(resting: boolean): void {
    this.resting = resting;
    clearTimeout(this.retryTimer);
    if (!resting && this.pending.size) this.flush();
  }

  private withPending(stored: [string, unknown][], prefix: string): [string, unknown][] {
    const entries = new Map(stored);
    for (const [key, { value }] of this.pending) {
      if (value === undefined) entries.delete(key);
      else if (key.startsWith(prefix)) entries.set(key, value);
    }
    return [...entries];
  }

  private flush(): void {
    if (this.flushing) return;
    clearTimeout(this.retryTimer);
    this.flushing = this.drain();
    void this.settled;
  }

  private async drain(): Promise<void> {
    try {
      // Starting a moment later also makes sure that `flushing` is set before it is cleared.
      await Promise.resolve();
      while (this.pending.size) {
        const [[key, write]] = this.pending;
        await this.land(key, write);
        if (this.pending.get(key) === write) this.pending.delete(key);
        write.landed?.();
      }
      this.retryDelay = FIRST_RETRY_MS;
      this.setWorking(true);
    } catch {
      this.setWorking(false);
      if (!this.resting) this.retryTimer = setTimeout(() => this.flush(), this.retryDelay);
      this.retryDelay = Math.min(this.retryDelay * 2, LONGEST_RETRY_MS);
    }
    this.flushing = undefined;
  }

  private land(key: string, write: Write): Promise<void> {
    if (write.value === undefined) return this.store.delete(key);
    return this.store.update(key, (stored) => {
      if (isFromNewerVersion(stored)) return stored;
      return write.merge ? write.merge(stored) : write.value;
    });
  }

  private patiently<Result>(call: Promise<Result>, fallback: Result): Promise<Result> {
    return new Promise((resolve) => {
      const giveUp = (): void => {
        this.setWorking(false);
        resolve(fallback);
      };
      const stall = (): void => {
        this.stalled = true;
        giveUp();
      };
      const timer = setTimeout(stall, this.stalled ? 0 : PATIENCE_MS);
      void call.then(resolve, giveUp).then(() => {
        clearTimeout(timer);
        if (!this.flushing) this.stalled = false;
      });
    });
  }

  private setWorking(working: boolean): void {
    if (working === this.working) return;
    this.working = working;
    this.onWorking(working);
  }
}
