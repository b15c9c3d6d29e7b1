import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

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

const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

const keysIn = (store: IDBObjectStore, prefix: string): Promise<string[]> =>
  promisifyRequest(store.getAllKeys(startingWith(prefix))) as Promise<string[]>;

const valueIn = (store: IDBObjectStore, key: string): Promise<unknown> =>
  promisifyRequest<unknown>(store.get(key));

/** No closure, through which an open connection would keep a removed element in memory. */
const closeDatabase = ({ target }: Event): void => (target as IDBDatabase).close();

/** Each storage key has a database of its own. */
export function indexedStore(storageKey: string): Store {
  const connect = (): UseStore =>
    createStore(storageKey ? `kings-corner:${storageKey}` : 'kings-corner', 'records');
  let connection = connect();

  // Async, since idb-keyval throws at once where there is no IndexedDB.
  async function use<Result>(
    operation: (store: IDBObjectStore) => Promise<Result>,
    mode: IDBTransactionMode = 'readonly',
  ): Promise<Result> {
    const attempt = (): Promise<Result> =>
      connection(mode, (store) => {
        // An open connection would block whoever upgrades or deletes the database.
        store.transaction.db.onversionchange = closeDatabase;
        return operation(store);
      });
    try {
      return await attempt();
    } catch {
      // Browsers drop connections in the background, not always with an event.
      connection = connect();
      return attempt();
    }
  }

  return {
    get: (key) => use((store) => valueIn(store, key)),
    update: (named, change) =>
      use(async (store) => {
        const keys = [named].flat();
        const { transaction } = store;
        const stored = await Promise.all(keys.map((key) => valueIn(store, key)));
        try {
          stored.map(change).forEach((value, index) => {
            if (value === undefined) store.delete(keys[index]);
            else if (value !== stored[index]) store.put(value, keys[index]);
          });
        } catch (error) {
          transaction.abort();
          throw error;
        }
        return promisifyRequest(transaction);
      }, 'readwrite'),
    keys: (prefix) => use((store) => keysIn(store, prefix)),
    entries: (prefix) =>
      use(async (store) => {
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
