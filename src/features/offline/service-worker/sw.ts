// Workbox's ready-made worker deletes the old version's files as soon as the new one takes over,
// which breaks every tab that still runs the old one. This one waits until no such tab is left.
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import type { Message } from './message.ts';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const { scope } = self.registration;
// The only cache ever touched. With the scope in its name, copies under other paths keep theirs.
const cacheName = `kings-corner ${scope}`;
const precache = new PrecacheController({ cacheName });
const files = self.__WB_MANIFEST as PrecacheEntry[];

precache.addToCacheList(files);

async function deleteOldFiles(event: ExtendableMessageEvent, runningFile: string): Promise<void> {
  const tabs = await self.clients.matchAll();
  const oldVersionMayRun = tabs.length > 1 || !precache.getCacheKeyForURL(runningFile);
  // The next version's files arrive in the same cache.
  const { installing, waiting } = self.registration;
  if (!oldVersionMayRun && !installing && !waiting) await precache.activate(event);
}

async function isIntact(cached: Response, integrity?: string): Promise<boolean> {
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', await cached.arrayBuffer()));
  return integrity === `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/**
 * Rejects unless the answer is the very file that was built. If the first is not, the second request
 * gets past the browser's cache and, with its query, past most CDNs.
 */
async function fetchIntact(address: string, integrity = ''): Promise<Response> {
  const response = await fetch(address, { integrity }).catch(() =>
    fetch(`${address}?${encodeURIComponent(integrity)}`, { integrity, cache: 'reload' }),
  );
  // A copy, since a page cannot be opened from a response that was redirected.
  return new Response(await response.blob(), { headers: response.headers });
}

/**
 * Fetches each file that is not cached as it was built: a phone that is short of space empties
 * caches, and an earlier version may have kept a wrong one. Resolves to whether all are there.
 */
async function fillCache(): Promise<boolean> {
  const cache = await caches.open(cacheName);
  const fetched = await Promise.allSettled(
    [...precache.getURLsToCacheKeys()].map(async ([address, key]) => {
      const integrity = precache.getIntegrityForCacheKey(key);
      const cached = await cache.match(key, { ignoreVary: true });
      if (cached && (await isIntact(cached, integrity).catch(() => false))) return;
      if (cached) await cache.delete(key, { ignoreVary: true });
      await cache.put(key, await fetchIntact(address, integrity));
    }),
  );
  return fetched.every(({ status }) => status === 'fulfilled');
}

async function install(): Promise<void> {
  if (!(await fillCache())) throw new Error('A file is missing, or is not the one that was built');
}

async function tidyCache(event: ExtendableMessageEvent, runningFile: string): Promise<void> {
  await deleteOldFiles(event, runningFile);
  event.ports[0]?.postMessage(await fillCache());
}

const cachedOrFetched = async (key: string, request: Request): Promise<Response> =>
  (await caches.match(key, { cacheName, ignoreVary: true })) ?? fetch(request);

self.addEventListener('install', (event) => event.waitUntil(install()));

// Without this, a first visit could not load its lazy files offline.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const message = event.data as Message;
  if (message.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (message.type === 'RUNNING') event.waitUntil(tidyCache(event, message.file));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const key = ['assets/', 'locales/'].some((folder) => address.startsWith(scope + folder))
    ? address // Named by their content, so that any version's can be served.
    : precache.getCacheKeyForURL(address === scope ? 'index.html' : address);
  if (key && request.method === 'GET') event.respondWith(cachedOrFetched(key, request));
});
