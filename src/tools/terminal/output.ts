const TERMINAL_INTERVAL_MS = 200;
const LOG_INTERVAL_MS = 10_000;
const CLEAR_LINE = '\r\x1b[K';

// A reader such as `head` may leave early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

/** Prints one game's line, and waits for it to be taken so that a long run buffers nothing. */
export function printLine(...fields: (string | number)[]): Promise<void> {
  if (process.stdout.isTTY) process.stdout.write(CLEAR_LINE);
  return new Promise((resolve) => process.stdout.write(`${fields.join(' ')}\n`, () => resolve()));
}

export const percent = (part: number, whole: number): string =>
  `${((100 * part) / whole).toFixed(1)}%`;

/** How many of the items pass a test, as in `3 of 4 (75.0%)`. */
export function share<Item>(items: readonly Item[], test: (item: Item) => unknown): string {
  const count = items.filter(test).length;
  return `${count} of ${items.length} (${percent(count, items.length)})`;
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

/** Processor time, the collector's and compiler's included: other programs disturb it least. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Progress on standard error: one line redrawn on a terminal, an occasional line in a log. */
export class Progress {
  private done = 0;
  private readonly started = performance.now();
  private shown = this.started;

  constructor(private readonly total: number) {}

  advance(): void {
    this.done++;
    const { isTTY } = process.stderr;
    const now = performance.now();
    if (now - this.shown < (isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS)) return;
    this.shown = now;
    const seconds = Math.round(((now - this.started) * (this.total / this.done - 1)) / 1000);
    const left = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    const text = `${this.done} of ${this.total}, about ${left} left`;
    process.stderr.write(isTTY ? CLEAR_LINE + text : `${text}\n`);
  }

  finish(): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }
}

/** Goes through the items, and shows how far it has come. */
export function* withProgress<Item>(items: readonly Item[]): Generator<Item> {
  const progress = new Progress(items.length);
  for (const item of items) {
    yield item;
    progress.advance();
  }
  progress.finish();
}
