import type { JobInput, JobName, JobResult } from '../../games/jobs.ts';
import type { SearchClient } from '../../worker/client.ts';

/** Stands in for the worker's client, which loads with the first search. */
export class LazySearcher {
  private client?: SearchClient;

  async run<Name extends JobName>(
    job: Name,
    input: JobInput<Name>,
    signal: AbortSignal,
  ): Promise<JobResult<Name> | undefined> {
    const module = await import('../../worker/client.ts').catch(console.warn);
    return module ? (this.client ??= new module.SearchClient()).run(job, input, signal) : undefined;
  }

  stop(): void {
    this.client?.stop();
  }
}
