import { jobs, type JobName } from '../games/jobs.ts';
import type { Task } from '../core/task.ts';

/** Starts a job; or, with no `job`, cancels it. */
export interface Request {
  readonly id: number;
  readonly job?: JobName;
  readonly input?: unknown;
}

export interface Reply {
  readonly id: number;
  readonly result?: unknown;
}

/** Short enough for the main thread to paint every frame when it has to search itself. */
const SLICE_MS = 8;

/** Lets waiting messages in. A timer would do, but nested timers are slowed to 4 ms or more. */
const nextTurn = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });

/** Runs jobs one after another, so that only one holds memory, in slices that can be cancelled. */
export function createRunner(reply: (reply: Reply) => void): (request: Request) => void {
  const wanted = new Set<number>();
  let queue = Promise.resolve();

  async function run(id: number, task: Task<unknown>): Promise<unknown> {
    for (;;) {
      await nextTurn();
      if (!wanted.has(id)) return task.return(undefined).value;
      const deadline = performance.now() + SLICE_MS;
      do {
        const next = task.next();
        if (next.done) return next.value;
      } while (performance.now() < deadline);
    }
  }

  return ({ id, job, input }) => {
    if (!job) {
      wanted.delete(id);
      return;
    }
    wanted.add(id);
    queue = queue
      .then(() => run(id, jobs[job](input as never)))
      .catch((error: unknown) => console.error(error))
      .then((result) => {
        if (wanted.delete(id)) reply({ id, result });
      });
  };
}
