import type { Jobs } from '../core/task.ts';
import { createRunner, type Request } from './runner.ts';

/** In a worker: runs these jobs for the page. */
export function serve(jobs: Jobs): void {
  const handle = createRunner(jobs, (reply) => postMessage(reply));
  addEventListener('message', (event: MessageEvent<Request>) => handle(event.data));
}
