import { Backoff } from '../core/backoff.ts';

/** Few and quick, since a player is waiting. */
const TRIES = 3;
const FIRST_PAUSE_MS = 200;

/** Code or data did not arrive. */
export class LoadError extends Error {
  constructor(
    /** Asks for the same thing again. */
    readonly retry: () => Promise<unknown>,
    cause: unknown,
  ) {
    super(`Loading failed: ${String(cause)}`);
  }
}

/** Every `import()` and download goes through here, so that one lost request costs only a moment. */
export async function load<Loaded>(request: () => Promise<Loaded>): Promise<Loaded> {
  const backoff = new Backoff(FIRST_PAUSE_MS);
  for (;;) {
    try {
      return await request();
    } catch (cause) {
      if (backoff.failures + 1 === TRIES) throw new LoadError(() => load(request), cause);
      await new Promise((resolve) => setTimeout(resolve, backoff.next()));
    }
  }
}
