import type { Task } from '../core/task.ts';

/** Short enough for the main thread to paint every frame. */
const SLICE_MS = 8;

/** Lets waiting messages in. A timer would do, but nested timers are slowed to 4 ms or more. */
const nextTurn = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });

/** Runs a task without holding up its thread. Resolves to undefined if the signal aborts first. */
export async function inSlices<Result>(
  task: Task<Result>,
  signal?: AbortSignal,
): Promise<Result | undefined> {
  for (await nextTurn(); !signal?.aborted; await nextTurn()) {
    const deadline = performance.now() + SLICE_MS;
    do {
      const next = task.next();
      if (next.done) return next.value;
    } while (performance.now() < deadline);
  }
  task.return(undefined as Result);
  return undefined;
}
