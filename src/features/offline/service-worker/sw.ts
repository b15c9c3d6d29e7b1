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

/** Of a catalogue's address. Any other file has none. */
const languageOf = (address: string): string | undefined =>
  /(?:^|\/)locales\/([a-z]+)-[^/]+$/.exec(address)?.[1];

precache.addToCacheList(files.filter(({ url }) => !languageOf(url)));

/** A language is kept only once it has been used: by this page, or by any version before. */
async function listLanguages(inUse?: string): Promise<void> {
  const cached = await (await caches.open(cacheName)).keys();
  const used = [inUse, ...cached.map(({ url }) => languageOf(url))].filter(Boolean);
  precache.addToCacheList(files.filter(({ url }) => used.includes(languageOf(url))));
}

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

async function tidyCache(
  event: ExtendableMessageEvent,
  runningFile: string,
  language?: string,
): Promise<void> {
  await listLanguages(language);
  await deleteOldFiles(event, runningFile);
  event.ports[0]?.postMessage(await fetchMissingFiles());
}

async function cachedOrFetched(key: string, request: Request): Promise<Response> {
  const cached = await caches.match(key, { cacheName, ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(request);
  // A host that answers a missing file with its front page must not have that kept as a catalogue.
  if (response.ok && languageOf(key) && response.headers.get('content-type')?.includes('script')) {
    const cache = await caches.open(cacheName);
    await cache.put(key, response.clone()).catch(console.warn);
  }
  return response;
}

self.addEventListener('install', (event) =>
  event.waitUntil(listLanguages().then(() => precache.install(event))),
);

// Without this, a first visit could not load its lazy files offline.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const message = event.data as Message;
  if (message.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (message.type === 'RUNNING') event.waitUntil(tidyCache(event, message.file, message.language));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const key = ['assets/', 'locales/'].some((folder) => address.startsWith(scope + folder))
    ? address // Named by their content, so that any version's can be served.
    : precache.getCacheKeyForURL(address === scope ? 'index.html' : address);
  if (key && request.method === 'GET') event.respondWith(cachedOrFetched(key, request));
});
