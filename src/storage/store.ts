/** Values by key. Any call may fail, or never answer. */
export interface Store {
  get(key: string): Promise<unknown>;
  /** Reads and writes one key or several in one transaction. A change to undefined deletes. */
  update(
    keys: string | string[],
    change: (stored: unknown, index: number) => unknown,
  ): Promise<void>;
  keys(prefix: string): Promise<string[]>;
  /** In the order of `keys`. */
  entries(prefix: string): Promise<[string, unknown][]>;
}

/** Lasts as long as the page. */
export function memoryStore(): Store {
  const values = new Map<string, unknown>();
  const entries = (prefix: string): [string, unknown][] =>
    [...values].filter(([key]) => key.startsWith(prefix));
  return {
    get: (key) => Promise.resolve(values.get(key)),
    update(keys, change) {
      [keys].flat().forEach((key, index) => {
        const value = change(values.get(key), index);
        if (value === undefined) values.delete(key);
        else values.set(key, value);
      });
      return Promise.resolve();
    },
    keys: (prefix) => Promise.resolve(entries(prefix).map(([key]) => key)),
    entries: (prefix) => Promise.resolve(entries(prefix)),
  };
}
