import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Store } from './store.ts';

const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

const keysIn = (store: IDBObjectStore, prefix: string): Promise<string[]> =>
  promisifyRequest(store.getAllKeys(startingWith(prefix))) as Promise<string[]>;

const valueIn = (store: IDBObjectStore, key: string): Promise<unknown> =>
  promisifyRequest<unknown>(store.get(key));

/** It is not a closure, since an open connection would then keep a removed element in memory. */
const closeDatabase = ({ target }: Event): void => (target as IDBDatabase).close();

/** Each storage key has a database of its own. */
export function indexedStore(storageKey: string): Store {
  const connect = (): UseStore =>
    createStore(storageKey ? `kings-corner:${storageKey}` : 'kings-corner', 'records');
  let connection = connect();
  let database: IDBDatabase | undefined;

  // Async, since idb-keyval throws at once where there is no IndexedDB.
  async function use<Result>(
    operation: (store: IDBObjectStore) => Promise<Result>,
    mode: IDBTransactionMode = 'readonly',
  ): Promise<Result> {
    const attempt = (): Promise<Result> =>
      connection(mode, (store) => {
        database = store.transaction.db;
        // An open connection would block whoever upgrades or deletes the database.
        database.onversionchange = closeDatabase;
        return operation(store);
      });
    const used = connection;
    try {
      return await attempt();
    } catch {
      // Browsers drop connections in the background, not always with an event.
      if (used === connection) {
        database?.close();
        connection = connect();
      }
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
