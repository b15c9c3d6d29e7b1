// Each version has a cache of its own, and deletes only those made before it. In a shared cache, an
// old version that is tidying up could delete the next one's files as they arrive.
declare const self: ServiceWorkerGlobalScope & {
  __WB_MANIFEST: { url: string; integrity: string }[];
};

export const SCOPE = self.registration.scope;
/** Each file's address, and the hash that it was built with. */
export const FILES = new Map(
  self.__WB_MANIFEST.map(({ url, integrity }) => [new URL(url, SCOPE).href, integrity]),
);

async function integrityOf(content: Blob | Response): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', await content.arrayBuffer()));
  return `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/** With the scope in their names, the caches of copies under other paths are left alone. */
const PREFIX = `kings-corner ${SCOPE} `;
const ownName = integrityOf(new Blob([...FILES].flat())).then((version) => PREFIX + version);

/** Every version's cache, oldest first. The name of 0.1.0's ends with the scope. */
const cacheNames = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => `${name} `.startsWith(PREFIX));

const match = (cacheName: string, address: string): Promise<Response | undefined> =>
  caches.match(address, { cacheName, ignoreVary: true });

export async function fromCache(
  address: string,
  anyVersion: boolean,
): Promise<Response | undefined> {
  let cached = await match(await ownName, address);
  if (!cached && anyVersion)
    for (const name of await cacheNames()) cached ??= await match(name, address);
  return cached;
}

export async function deleteEarlierCaches(): Promise<void> {
  const names = await cacheNames();
  const own = names.indexOf(await ownName);
  await Promise.all(names.filter((_, place) => place < own).map((name) => caches.delete(name)));
}

const isIntact = async (cached: Response | undefined, integrity: string): Promise<boolean> =>
  cached !== undefined && integrity === (await integrityOf(cached).catch(() => undefined));

/**
 * Rejects unless the answer is the very file that was built. If the first is not, the second request
 * gets past the browser's cache and, with its query, past most CDNs.
 */
async function fetchIntact(address: string, integrity: string): Promise<Response> {
  const response = await fetch(address, { integrity }).catch(() =>
    fetch(`${address}?${encodeURIComponent(integrity)}`, { integrity, cache: 'reload' }),
  );
  // A copy, since a page cannot be opened from a response that was redirected.
  return new Response(await response.blob(), { headers: response.headers });
}

/** A file that has not changed is taken from another version's cache. */
async function obtain(address: string, integrity: string): Promise<Response> {
  for (const name of await cacheNames()) {
    const cached = await match(name, address);
    if (cached && (await isIntact(cached.clone(), integrity))) return cached;
  }
  return fetchIntact(address, integrity);
}

/**
 * Caches each file that is not there as it was built: a phone that is short of space empties caches.
 * Resolves to whether all are there.
 */
export async function fillCache(): Promise<boolean> {
  const name = await ownName;
  const cache = await caches.open(name);
  const filled = await Promise.allSettled(
    [...FILES].map(async ([address, integrity]) => {
      const cached = await match(name, address);
      if (await isIntact(cached, integrity)) return;
      if (cached) await cache.delete(address, { ignoreVary: true });
      await cache.put(address, await obtain(address, integrity));
    }),
  );
  return filled.every(({ status }) => status === 'fulfilled');
}
