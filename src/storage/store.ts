import { createStore, del, get, promisifyRequest, update, type UseStore } from 'idb-keyval';

/** Values by key. Any call may fail, or never answer. */
export interface Store {
  get(key: string): Promise<unknown>;
  /** Reads and writes in one transaction. */
  update(key: string, change: (stored: unknown) => unknown): Promise<void>;
  delete(key: string): Promise<void>;
  keys(prefix: string): Promise<string[]>;
  /** In the order of `keys`. */
  entries(prefix: string): Promise<[string, unknown][]>;
}

const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** Each storage key has a database of its own. */
export function indexedStore(storageKey: string): Store {
  const connect = (): UseStore =>
    createStore(storageKey ? `kings-corner:${storageKey}` : 'kings-corner', 'records');
  let connection: UseStore | undefined;

  // Async, since idb-keyval throws at once where there is no IndexedDB.
  async function use<Result>(operation: (store: UseStore) => Promise<Result>): Promise<Result> {
    try {
      return await operation((connection ??= connect()));
    } catch {
      // Browsers drop connections in the background, and a failed open would be remembered.
      return operation((connection = connect()));
    }
  }

  const read = <Result>(query: (store: IDBObjectStore) => Promise<Result>): Promise<Result> =>
    use((store) => store('readonly', query));
  const keysIn = (store: IDBObjectStore, prefix: string): Promise<string[]> =>
    promisifyRequest(store.getAllKeys(startingWith(prefix))) as Promise<string[]>;

  return {
    get: (key) => use((store) => get<unknown>(key, store)),
    update: (key, change) => use((store) => update<unknown>(key, change, store)),
    delete: (key) => use((store) => del(key, store)),
    keys: (prefix) => read((store) => keysIn(store, prefix)),
    entries: (prefix) =>
      read(async (store) => {
        const [keys, values] = await Promise.all([
          keysIn(store, prefix),
          promisifyRequest<unknown[]>(store.getAll(startingWith(prefix))),
        ]);
        return keys.map((key, index): [string, unknown] => [key, values[index]]);
      }),
  };
}

/** Lasts as long as the page. */
export function memoryStore(): Store {
  const values = new Map<string, unknown>();
  const entries = (prefix: string): [string, unknown][] =>
    [...values].filter(([key]) => key.startsWith(prefix));
  return {
    get: (key) => Promise.resolve(values.get(key)),
    update: (key, change) => Promise.resolve(void values.set(key, change(values.get(key)))),
    delete: (key) => Promise.resolve(void values.delete(key)),
    keys: (prefix) => Promise.resolve(entries(prefix).map(([key]) => key)),
    entries: (prefix) => Promise.resolve(entries(prefix)),
  };
}
