import type { JobInput, JobName, JobResult } from '../games/jobs.ts';

/** Runs searches somewhere that does not hold up play. */
export interface Searcher {
  /** Resolves to undefined if the search is cancelled or cannot be run. */
  run<Name extends JobName>(
    job: Name,
    input: JobInput<Name>,
    signal: AbortSignal,
  ): Promise<JobResult<Name> | undefined>;
}
