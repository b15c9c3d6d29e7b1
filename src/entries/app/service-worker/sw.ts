// Workbox's ready-made worker deletes the old version's files as soon as the new one takes over,
// which breaks every tab that still runs the old one. This one waits until no such tab is left.
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import type { Message } from './message.ts';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const { scope } = self.registration;
// The only cache ever touched. With the scope in its name, copies under other paths keep theirs.
const cacheName = `kings-corner ${scope}`;
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(self.__WB_MANIFEST);

async function deleteOldFiles(event: ExtendableMessageEvent, runningFile: string): Promise<void> {
  const tabs = await self.clients.matchAll();
  const oldVersionMayRun = tabs.length > 1 || !precache.getCacheKeyForURL(runningFile);
  // The next version's files arrive in the same cache.
  const { installing, waiting } = self.registration;
  if (!oldVersionMayRun && !installing && !waiting) await precache.activate(event);
}

/** A phone that is short of space empties caches. Resolves to whether this one is whole again. */
async function fetchMissingFiles(): Promise<boolean> {
  const cache = await caches.open(cacheName);
  const fetched = await Promise.allSettled(
    [...precache.getURLsToCacheKeys()].map(async ([address, key]) => {
      if (await cache.match(key, { ignoreVary: true })) return;
      const response = await fetch(address, { cache: 'reload' });
      if (!response.ok) throw new Error(`${address} answered ${response.status}`);
      // A copy, since a page cannot be opened from a response that was redirected.
      await cache.put(key, new Response(await response.blob(), response));
    }),
  );
  return fetched.every(({ status }) => status === 'fulfilled');
}

async function tidyCache(event: ExtendableMessageEvent, runningFile: string): Promise<void> {
  await deleteOldFiles(event, runningFile);
  event.ports[0]?.postMessage(await fetchMissingFiles());
}

async function cachedOrFetched(key: string, request: Request): Promise<Response> {
  return (await caches.match(key, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(precache.install(event)));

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
  const key = address.startsWith(`${scope}assets/`)
    ? address // Named by their content, so that any version's can be served.
    : precache.getCacheKeyForURL(address === scope ? 'index.html' : address);
  if (key && request.method === 'GET') event.respondWith(cachedOrFetched(key, request));
});
