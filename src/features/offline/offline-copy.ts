import { Workbox, messageSW } from 'workbox-window';
import { Backoff } from '../../core/backoff.ts';
import type { Message } from './service-worker/message.ts';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 300_000;

export interface CopyListener {
  /** Whether every file is now cached. `isNew` says that this visit has just seen to that. */
  ready(ready: boolean, isNew: boolean): void;
  /** A new version has been downloaded. `switchTo` resolves once a reload would run it. */
  newVersion(switchTo: () => Promise<void>): void;
}

const nextState = (worker: ServiceWorker): Promise<unknown> =>
  new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));

/** Keeps the service worker's copy of the app whole and up to date, for as long as the page lives. */
export async function keepOfflineCopy(listener: CopyListener): Promise<void> {
  const script = new URL('sw.js', location.href).href;
  // The registration found may be that of another site, higher up the path.
  const found = await navigator.serviceWorker.getRegistration();
  let installed = found?.active?.scriptURL === script;
  let workbox: Workbox;
  let registration: ServiceWorkerRegistration | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const backoff = new Backoff(FIRST_RETRY_MS, LONGEST_RETRY_MS);

  function retryLater(): void {
    clearTimeout(retry);
    if (!document.hidden) retry = setTimeout(() => void refresh(), backoff.next());
  }

  async function switchTo(): Promise<void> {
    // Nothing is waiting if another tab accepted first.
    const waiting = registration?.waiting;
    if (!waiting) return;
    workbox.messageSkipWaiting();
    await nextState(waiting);
  }

  /** Has the worker fetch whatever the browser has thrown out. */
  async function refill(worker: ServiceWorker, isNew: boolean): Promise<void> {
    const message = { type: 'RUNNING', file: import.meta.url } satisfies Message;
    const whole = (await messageSW(worker, message)) === true;
    listener.ready(whole, isNew);
    if (!whole) retryLater();
  }

  /** Follows each download itself, since Workbox stops listening after one that was interrupted. */
  async function watch(worker: ServiceWorker): Promise<void> {
    while (worker.state === 'installing') await nextState(worker);
    if (worker.state === 'redundant') return retryLater();
    if (installed) return listener.newVersion(switchTo);
    while (worker.state === 'installed' || worker.state === 'activating') await nextState(worker);
    installed = worker.state === 'activated';
    if (installed) await refill(worker, true);
  }

  async function register(): Promise<void> {
    workbox = new Workbox(script);
    registration = await workbox.register();
    if (!registration) return;
    registration.onupdatefound = () => registration?.installing && watch(registration.installing);
    const coming = registration.installing ?? registration.waiting;
    if (coming) void watch(coming);
    else installed = true;
  }

  async function refresh(): Promise<void> {
    clearTimeout(retry);
    try {
      // A first install that fails takes its registration with it.
      if (!registration?.active) await register();
      else registration.update().catch(() => {});
      if (installed && registration?.active) await refill(registration.active, false);
    } catch {
      retryLater();
    }
  }

  // An installed app can stay open for weeks, and the browser looks only when a page loads.
  document.addEventListener('visibilitychange', () => void (document.hidden || refresh()));
  addEventListener('online', () => void refresh());
  listener.ready(false, false);
  await refresh();
}
