/**
 * Work that pauses every few milliseconds, so that whoever runs it can cancel it or let the
 * page paint. A task may be abandoned at any pause, with `return()`.
 */
export type Task<Result> = Generator<void, Result, void>;

/** Runs a task to its end without pausing. */
export function complete<Result>(task: Task<Result>): Result {
  for (;;) {
    const next = task.next();
    if (next.done) return next.value;
  }
}

/** A game's searches by name. Inputs and results are plain data, fit for a worker. */
export type Jobs = Record<string, (input: never) => Task<unknown>>;
