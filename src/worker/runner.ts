import type { Jobs } from '../core/task.ts';
import { inSlices } from './slices.ts';

/** Starts a job; or, with no `job`, cancels it. */
export interface Request {
  readonly id: number;
  readonly job?: string;
  readonly input?: unknown;
}

export interface Reply {
  readonly id: number;
  readonly result?: unknown;
  /** What the job threw, if it did. */
  readonly error?: unknown;
}

/** Runs jobs one after another, so that only one holds memory, in slices that can be cancelled. */
export function createRunner(
  jobs: Jobs,
  reply: (reply: Reply) => void,
): (request: Request) => void {
  const wanted = new Map<number, AbortController>();
  let queue = Promise.resolve();

  return ({ id, job, input }) => {
    if (!job) return wanted.get(id)?.abort();
    const { signal } = wanted.set(id, new AbortController()).get(id) as AbortController;
    queue = queue
      .then(() => inSlices(jobs[job](input as never), signal))
      .then(
        (result) => ({ result }),
        (error: unknown) => ({ error }),
      )
      .then((outcome) => {
        wanted.delete(id);
        if (!signal.aborted) reply({ id, ...outcome });
      });
  };
}

/** In a worker: runs these jobs for the page. */
export function serve(jobs: Jobs): void {
  const handle = createRunner(jobs, (reply) => postMessage(reply));
  addEventListener('message', (event: MessageEvent<Request>) => handle(event.data));
}
