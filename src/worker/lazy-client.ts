import type { SearchClient, SearchListener, SearchSource } from './client.ts';
import type { Searcher } from './searcher.ts';

/** Stands in for the search client, which no first move needs, and loads it for the first search. */
export class LazySearchClient implements Searcher {
  private client?: SearchClient;
  private stops = 0;

  constructor(
    private readonly source: SearchSource,
    private readonly listener: SearchListener,
  ) {}

  async run<Result>(job: string, input: unknown, signal: AbortSignal): Promise<Result | undefined> {
    const { source, listener, stops } = this;
    if (!this.client) {
      const module = await import('./client.ts').catch((error) => listener.threw(error));
      if (!module || stops !== this.stops) return undefined;
      this.client ??= new module.SearchClient(source, listener);
    }
    return this.client.run(job, input, signal);
  }

  stop(): void {
    this.stops++;
    this.client?.stop();
  }
}
