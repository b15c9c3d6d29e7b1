import type { JobInput, JobName, JobResult } from '../games/jobs.ts';
import type { Reply, Request } from './runner.ts';
import { spawnWorker } from './spawn.ts';

/** Ending the worker is the one sure way to give its memory back. */
const IDLE_MS = 20_000;

/** Searches in a worker, started on demand; where the page forbids one, on the main thread. */
export class SearchClient {
  private worker?: Worker;
  private mainThread?: Promise<(request: Request) => void>;
  private idleTimer?: ReturnType<typeof setTimeout>;
  private lastId = 0;
  private readonly waiting = new Map<
    number,
    { request: Request; resolve(result: unknown): void }
  >();

  run<Name extends JobName>(
    job: Name,
    input: JobInput<Name>,
    signal: AbortSignal,
  ): Promise<JobResult<Name> | undefined> {
    if (signal.aborted) return Promise.resolve(undefined);
    const request = { id: ++this.lastId, job, input };
    const cancel = (): void => this.cancel(request.id);
    signal.addEventListener('abort', cancel);
    clearTimeout(this.idleTimer);
    return new Promise<JobResult<Name> | undefined>((resolve) => {
      this.waiting.set(request.id, { request, resolve });
      this.send(request);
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
    this.settle({ id });
  }

  private settle({ id, result }: Reply): void {
    this.waiting.get(id)?.resolve(result);
    if (this.waiting.delete(id) && this.waiting.size === 0 && this.worker) {
      this.idleTimer = setTimeout(() => this.endWorker(), IDLE_MS);
    }
  }

  private send(request: Request): void {
    if (this.mainThread) {
      this.mainThread.then((handle) => handle(request)).catch(() => this.settle(request));
      return;
    }
    try {
      this.worker ??= this.startWorker();
      this.worker.postMessage(request);
    } catch {
      this.fallBack();
    }
  }

  private startWorker(): Worker {
    const worker = spawnWorker();
    worker.onmessage = (event: MessageEvent<Reply>) => this.settle(event.data);
    // Some browsers throw at a forbidden worker, and others report it here a moment later.
    worker.onerror = (event) => {
      event.preventDefault();
      this.fallBack();
    };
    return worker;
  }

  private endWorker(): void {
    clearTimeout(this.idleTimer);
    this.worker?.terminate();
    this.worker = undefined;
  }

  private fallBack(): void {
    this.endWorker();
    this.mainThread = import('./runner.ts').then(({ createRunner }) =>
      createRunner((reply) => this.settle(reply)),
    );
    for (const { request } of this.waiting.values()) this.send(request);
  }
}
