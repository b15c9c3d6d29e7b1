// Workbox's ready-made worker deletes the old version's files as soon as the new one takes over,
// which breaks every tab that still runs the old one. This one waits until no such tab is left.
import { FILES, SCOPE, deleteEarlierCaches, fillCache, fromCache } from './caches.ts';
import type { Message } from './message.ts';

declare const self: ServiceWorkerGlobalScope;

/** Files in here are named by their content, so that any version's can be served. */
const HASHED_FOLDERS = ['assets/', 'locales/'];

async function install(): Promise<void> {
  if (!(await fillCache())) throw new Error('A file is missing, or is not the one that was built');
}

async function tidyUp(event: ExtendableMessageEvent, runningFile: string): Promise<void> {
  const tabs = await self.clients.matchAll();
  const oldVersionMayRun = tabs.length > 1 || !FILES.has(runningFile);
  // A site may go back to an earlier version, whose cache is then in use again.
  const { installing, waiting } = self.registration;
  if (!oldVersionMayRun && !installing && !waiting) await deleteEarlierCaches();
  event.ports[0]?.postMessage(await fillCache());
}

self.addEventListener('install', (event) => event.waitUntil(install()));

// Without this, a first visit could not load its lazy files offline.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const message = event.data as Message;
  if (message.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (message.type === 'RUNNING') event.waitUntil(tidyUp(event, message.file));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [path] = request.url.split(/[?#]/);
  const address = path === SCOPE ? `${SCOPE}index.html` : path;
  const anyVersion = HASHED_FOLDERS.some((folder) => address.startsWith(SCOPE + folder));
  if (request.method === 'GET' && (anyVersion || FILES.has(address)))
    event.respondWith(fromCache(address, anyVersion).then((cached) => cached ?? fetch(request)));
});
