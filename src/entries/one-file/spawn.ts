import SearchWorker from '../../worker/worker.ts?worker&inline';

/** A worker's address must be on the page's own origin, so its code travels inside the script. */
export const spawnWorker = (): Worker => new SearchWorker();
