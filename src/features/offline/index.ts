import { load } from '../../play/load.ts';
import type { Feature, GameElement, Services } from '../../ui/feature.ts';
import type { CopyListener } from './offline-copy.ts';
import { reloadSafely } from './reload.ts';
import { offlineWords } from './words.ts';

const ICON = 'M7 18a4.5 4.5 0 0 1-.5-9 6 6 0 0 1 11.5 1 4 4 0 0 1-1 8z';

/** Undefined in a browser that has no service worker. */
let state: 'ready' | 'notReady' | undefined;
/** Accepts the new version that is waiting, if one is. */
let update: (() => Promise<void>) | undefined;

/** The promise that the game is kept is made only while it is being saved. */
function withPromise({ words, controller: { saves } }: Services, text: string): string {
  const isSaved = saves.store.working && !saves.outdated;
  return isSaved ? `${text} ${words.speaker(offlineWords)('update.kept')}` : text;
}

/** A tab reloads only when its own player accepts. The others play on with the old version. */
const copyListener = (services: Services, element: GameElement): CopyListener => ({
  ready(ready, isNew) {
    state = ready ? 'ready' : 'notReady';
    element.requestUpdate();
    const say = services.words.speaker(offlineWords);
    if (ready && isNew)
      services.notices.show('offline', () => ({ text: say('offline.ready'), passing: true }));
  },
  newVersion(switchTo) {
    if (update) return;
    const say = services.words.speaker(offlineWords);
    const run = (update = () => reloadSafely(services, element, switchTo));
    services.notices.show('update', () => ({
      text: withPromise(services, say('update.ready')),
      action: { label: say('update.accept'), run },
    }));
  },
});

/**
 * If a file does not load though the site answers, the connection is not to blame. Most likely a
 * new version has replaced the file, and only a reload will help.
 */
async function offerReload(services: Services, element: GameElement, id: string): Promise<void> {
  const { words, notices } = services;
  const say = words.speaker(offlineWords);
  const page = await fetch('./', { cache: 'no-store' }).catch(() => undefined);
  if (!page?.ok || !notices.has(id)) return;
  notices.show(id, () => ({
    text: withPromise(services, say('update.missing')),
    action: { label: say('update.reload'), run: () => reloadSafely(services, element) },
  }));
}

/** Keeps a copy of the app for offline play, and offers each new version. */
export const offline: Feature = {
  async start(services, element) {
    element.addEventListener('kc-error', ({ detail: { code } }) => {
      if (code === 'load' || code === 'search') void offerReload(services, element, code);
    });
    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
    state = 'notReady';
    // The copy must not compete with the first move for the network.
    await element.ready;
    await services.faults.keepTrying(async () => {
      const { keepOfflineCopy } = await load(() => import('./offline-copy.ts'));
      // Where storage is refused, the browser may not even say whether it has a worker.
      await keepOfflineCopy(copyListener(services, element)).catch(console.warn);
    });
  },
  settingsEntries({ words }) {
    const say = words.speaker(offlineWords);
    const note = state === 'notReady' ? say('offline.notReady') : undefined;
    return [
      ...(state ? [{ label: say(`offline.${state}.entry`), icon: ICON, note }] : []),
      ...(update ? [{ label: say('update.entry'), run: update }] : []),
    ];
  },
};
