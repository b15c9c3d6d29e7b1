import { Workbox } from 'workbox-window';
import { appWords } from '../../i18n/en/app.ts';
import { servicesOf } from '../../ui/game/kc-game.ts';
import { leaveDialog } from './back.ts';
import { menuEntry, type Game } from './host.ts';
import type { Message } from './service-worker/message.ts';

/**
 * Makes the app work offline, and offers each new version. A tab reloads only when its own player
 * accepts: the others play on with the old version, whose files the service worker keeps.
 */
export async function registerServiceWorker(game: Game): Promise<void> {
  const { words, notices } = servicesOf(game);
  const say = words.speaker(appWords);
  const script = new URL('sw.js', location.href).href;
  // The registration found may be that of another site, higher up the path.
  const found = await navigator.serviceWorker.getRegistration();
  let isCached = found?.active?.scriptURL === script;
  let isOffered = false;

  async function accept(): Promise<void> {
    // Nothing is waiting if another tab accepted first.
    const waiting = registration?.waiting;
    if (waiting) {
      workbox.messageSkipWaiting();
      await new Promise((resolve) => waiting.addEventListener('statechange', resolve));
    }
    await leaveDialog(game);
    await game.saved;
    location.reload();
  }

  function offer(): void {
    if (!isCached || isOffered) return;
    isOffered = true;
    const run = () => void accept();
    notices.show('update', () => ({
      text: say('update.ready'),
      action: { label: say('update.accept'), run },
    }));
    menuEntry(game, () => say('update.entry'))(run);
  }

  const workbox = new Workbox(script);
  workbox.addEventListener('waiting', offer);
  workbox.addEventListener('activated', () => {
    if (isCached) offer();
    else notices.show('offline', () => ({ text: say('offline.ready'), passing: true }));
    isCached = true;
  });
  const registration = await workbox.register();
  registration?.active?.postMessage({ type: 'RUNNING', file: import.meta.url } satisfies Message);

  // An installed app can stay open for weeks, and the browser looks only when a page loads.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => {});
  });
}
