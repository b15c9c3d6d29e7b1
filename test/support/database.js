/** Writes any entries straight to the database, and resolves to all that it then holds. */
export const database = (page, entries = {}) =>
  page.evaluate(async (written) => {
    const answer = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = request.oncomplete = () => resolve(request.result);
        request.onerror = request.onabort = () => reject(request.error);
      });
    const opening = indexedDB.open('kings-corner');
    opening.onupgradeneeded = () => opening.result.createObjectStore('records');
    const db = await answer(opening);
    const store = db.transaction('records', 'readwrite').objectStore('records');
    for (const [key, value] of Object.entries(written)) store.put(value, key);
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    await answer(store.transaction);
    db.close();
    return Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]]));
  }, entries);
