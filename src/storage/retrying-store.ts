import { Backoff } from '../core/backoff.ts';
import { isFromNewerVersion } from '../core/record.ts';
import type { Store } from './store.ts';

/** A blocked database never answers, and play must not wait for it. */
const TIMEOUT_MS = 2500;
/** Reading thousands of games takes an old phone a while, and is no sign of a fault. */
const LISTING_TIMEOUT_MS = 20_000;
/** A timeout is counted in short steps, so that time for which the page was frozen does not use it up. */
export const PATIENCE_STEP_MS = 250;
/** Keeps each transaction of a large import well within the timeout. */
const LARGEST_BATCH = 200;

type Entry = [key: string, value: unknown];

export interface Write {
  /** What reads see until the write lands. Undefined deletes the key. */
  readonly value: unknown;
  /** Decides what to store in view of what is stored; the default is `value`. */
  merge?(stored: unknown): unknown;
  /** `stored` is what the key now holds. */
  landed?(stored: unknown): void;
}

/**
 * Wraps a store so that its failures never stop play. Writes wait in a queue, which keeps the
 * latest for each key, and are retried until they "land" in the store. Reads see the queued values,
 * so play goes on in memory if the store never works. Writes made together are stored in one
 * transaction.
 */
export class RetryingStore {
  /** False from a failure until the queue has next emptied. */
  working = true;
  /** How many reads failed or timed out. Their callers saw only the queued writes. */
  missedReads = 0;
  /** Resolves once every write so far has landed, or has failed for now. */
  settled = Promise.resolve();
  private settle?: () => void;
  private readonly pending = new Map<string, Write>();
  private flushing = false;
  /** A call has timed out and has still not answered, so later calls give up at once. */
  private stalled = false;
  private retryTimer?: ReturnType<typeof setTimeout>;
  private readonly backoff = new Backoff();
  private resting = false;

  constructor(
    /** The store itself, for writes that must not hold up the queue. */
    readonly direct: Store,
    private readonly onWorking: (working: boolean) => void,
  ) {}

  get(key: string): Promise<unknown> {
    const pending = this.pending.get(key);
    return pending ? Promise.resolve(pending.value) : this.read(this.direct.get(key));
  }

  async keys(prefix: string): Promise<string[]> {
    const stored = this.read(this.direct.keys(prefix));
    const entries = stored.then((keys = []) => keys.map((key): Entry => [key, true]));
    return (await this.withPending(prefix, entries)).map(([key]) => key);
  }

  entries(prefix: string): Promise<Entry[]> {
    return this.withPending(prefix, this.read(this.direct.entries(prefix), LISTING_TIMEOUT_MS));
  }

  write(key: string, write: Write): void {
    this.pending.set(key, write);
    this.flush();
  }

  /** Tries what is waiting at once. Resolves to whether the store works. */
  async retry(): Promise<boolean> {
    this.flush();
    await this.settled;
    return this.working;
  }

  /** Stops or resumes the timed retries. */
  rest(resting: boolean): void {
    this.resting = resting;
    clearTimeout(this.retryTimer);
    if (!resting && this.pending.size) this.flush();
  }

  private async withPending(
    prefix: string,
    stored: Promise<Entry[] | undefined>,
  ): Promise<Entry[]> {
    // A write may leave the queue while the read is under way, so the queue is also noted before it.
    const before = [...this.pending];
    const entries = new Map(await stored);
    for (const [key, { value }] of [...before, ...this.pending]) {
      if (value === undefined) entries.delete(key);
      else if (key.startsWith(prefix)) entries.set(key, value);
    }
    return [...entries];
  }

  private flush(): void {
    if (this.flushing) return;
    this.flushing = true;
    clearTimeout(this.retryTimer);
    this.settled = new Promise((settle) => (this.settle = settle));
    queueMicrotask(() => void this.drain());
  }

  private async drain(): Promise<void> {
    let working = true;
    try {
      while (this.pending.size) await this.land([...this.pending].slice(0, LARGEST_BATCH));
      this.backoff.reset();
    } catch {
      working = false;
      if (!this.resting) this.retryTimer = setTimeout(() => this.flush(), this.backoff.next());
    }
    this.flushing = false;
    this.settle?.();
    this.setWorking(working);
  }

  private async land(batch: [string, Write][]): Promise<void> {
    const kept: unknown[] = [];
    const landing = this.direct.update(
      batch.map(([key]) => key),
      (stored, index) => {
        const [, write] = batch[index];
        if (isFromNewerVersion(stored)) return (kept[index] = stored);
        return (kept[index] = write.merge ? write.merge(stored) : write.value);
      },
    );
    await this.withTimeout(landing, TIMEOUT_MS, () => {
      this.settle?.();
      this.setWorking(false);
    });
    batch.forEach(([key, write], index) => {
      if (this.pending.get(key) === write) this.pending.delete(key);
      write.landed?.(kept[index]);
    });
  }

  private read<Result>(call: Promise<Result>, timeout = TIMEOUT_MS): Promise<Result | undefined> {
    return new Promise((resolve) => {
      const giveUp = (): void => {
        this.missedReads++;
        this.setWorking(false);
        resolve(undefined);
      };
      this.withTimeout(call, timeout, giveUp).then(resolve, giveUp);
    });
  }

  private withTimeout<Result>(call: Promise<Result>, timeout: number, onTimeout: () => void) {
    const step = (): void => {
      timeout -= PATIENCE_STEP_MS;
      if (timeout > 0 && !this.stalled) timer = setTimeout(step, PATIENCE_STEP_MS);
      else {
        this.stalled = true;
        onTimeout();
      }
    };
    let timer = setTimeout(step, this.stalled ? 0 : PATIENCE_STEP_MS);
    return call.finally(() => {
      clearTimeout(timer);
      this.stalled = false;
    });
  }

  private setWorking(working: boolean): void {
    if (working === this.working) return;
    this.working = working;
    this.onWorking(working);
  }
}
