import { Backoff } from '../core/backoff.ts';

/** Few and quick, since a player is waiting. */
const TRIES = 3;
const FIRST_PAUSE_MS = 200;

/** For a file that a site's owner has to put in its place, and so may have left out. */
export class MissingFile extends Error {
  constructor(readonly address: string) {
    super(`${address} did not load`);
  }
}

/** Code or data did not arrive. */
export class LoadError extends Error {
  readonly address?: string;

  constructor(
    /** Asks for the same thing again. */
    readonly retry: () => Promise<unknown>,
    cause: unknown,
  ) {
    super(`Loading failed: ${String(cause)}`);
    if (cause instanceof MissingFile) this.address = cause.address;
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
