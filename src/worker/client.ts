import { Backoff } from '../core/backoff.ts';
import type { Jobs } from '../core/task.ts';
import { createRunner, type Reply, type Request } from './runner.ts';
import type { Searcher } from './searcher.ts';

/** Ending the worker is the one sure way to give its memory back. */
const IDLE_MS = 20_000;

/** The two ways to get at the searches. Each entry has its own. */
export interface SearchSource {
  spawnWorker(): Worker;
  loadJobs(): Promise<Jobs>;
  /** The worker needs no download, so if it fails, the page forbids it and will do so again. */
  readonly inline?: boolean;
}

export interface SearchListener {
  /** The searches could not be loaded and will be tried again; or they have answered after all. */
  available(available: boolean): void;
  threw(error: unknown): void;
}

/** Searches in a worker, started on demand; where the page forbids one, on the main thread. */
export class SearchClient implements Searcher {
  private worker?: Worker;
  private mainThread?: Promise<(request: Request) => void>;
  /** Until an idle worker is ended, or until the next try after a failure. */
  private timer?: ReturnType<typeof setTimeout>;
  private readonly backoff = new Backoff();
  private lastId = 0;
  private readonly waiting = new Map<
    number,
    { request: Request; resolve(result: unknown): void }
  >();

  constructor(
    private readonly source: SearchSource,
    private readonly listener: SearchListener,
  ) {}

  run<Result>(job: string, input: unknown, signal: AbortSignal): Promise<Result | undefined> {
    if (signal.aborted) return Promise.resolve(undefined);
    const request = { id: ++this.lastId, job, input };
    const cancel = (): void => this.cancel(request.id);
    signal.addEventListener('abort', cancel);
    return new Promise<Result | undefined>((resolve) => {
      this.waiting.set(request.id, { request, resolve });
      if (this.worker || this.mainThread) this.send(request);
      else this.start();
    }).finally(() => signal.removeEventListener('abort', cancel));
  }

  /** Cancels every search and ends the worker. The next search starts another. */
  stop(): void {
    for (const id of this.waiting.keys()) this.cancel(id);
    this.endWorker();
  }

  private cancel(id: number): void {
    if (!this.waiting.has(id)) return;
    this.send({ id });
    this.settle(id);
  }

  private receive({ id, result, error }: Reply): void {
    if (this.backoff.failures) this.listener.available(true);
    this.backoff.reset();
    if (error) this.listener.threw(error);
    this.settle(id, result);
  }

  private settle(id: number, result?: unknown): void {
    this.waiting.get(id)?.resolve(result);
    if (!this.waiting.delete(id) || this.waiting.size) return;
    clearTimeout(this.timer);
    // A worker whose download failed gets another chance with the next search.
    if (!this.source.inline) this.mainThread = undefined;
    if (this.worker) this.timer = setTimeout(() => this.endWorker(), IDLE_MS);
  }

  private send(request: Request): void {
    if (this.worker) clearTimeout(this.timer);
    this.worker?.postMessage(request);
    // A failure to load is dealt with once, in `fallBack`.
    this.mainThread?.then((handle) => handle(request)).catch(() => {});
  }

  private sendWaiting(): void {
    for (const { request } of this.waiting.values()) this.send(request);
  }

  private start(): void {
    try {
      this.worker = this.source.spawnWorker();
    } catch {
      return this.fallBack();
    }
    this.worker.onmessage = (event: MessageEvent<Reply>) => this.receive(event.data);
    // Some browsers throw at a forbidden worker, and others report it here a moment later.
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fallBack();
    };
    this.sendWaiting();
  }

  private endWorker(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = undefined;
  }

  private fallBack(): void {
    this.endWorker();
    this.mainThread = this.source
      .loadJobs()
      .then((jobs) => createRunner(jobs, (reply) => this.receive(reply)));
    this.mainThread.catch(() => this.retryLater());
    this.sendWaiting();
  }

  private retryLater(): void {
    this.mainThread = undefined;
    if (!this.waiting.size) return;
    if (!this.backoff.failures) this.listener.available(false);
    this.timer = setTimeout(() => this.start(), this.backoff.next());
  }
}
