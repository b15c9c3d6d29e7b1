import type { Jobs, Task } from '../core/task.ts';

/** Runs searches somewhere that does not hold up play. */
export interface Searcher<Known extends Jobs = Jobs> {
  /** Resolves to undefined if the search is cancelled or fails. */
  run<Name extends keyof Known & string>(
    job: Name,
    input: Parameters<Known[Name]>[0],
    signal: AbortSignal,
  ): Promise<(ReturnType<Known[Name]> extends Task<infer Result> ? Result : never) | undefined>;
}
