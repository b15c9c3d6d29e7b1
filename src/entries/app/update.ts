import { appWords } from '../../i18n/en/app.ts';
import { servicesOf } from '../../ui/game/kc-game.ts';
import { leaveDialog } from './back.ts';
import { menuEntry, type Game } from './host.ts';
import { keepOfflineCopy } from './offline-copy.ts';

const OFFLINE_ICON = 'M7 18a4.5 4.5 0 0 1-.5-9 6 6 0 0 1 11.5 1 4 4 0 0 1-1 8z';

/**
 * Says whether the app works offline, and offers each new version. A tab reloads only when its own
 * player accepts: the others play on with the old version, whose files the service worker keeps.
 */
export async function offerUpdates(game: Game): Promise<void> {
  const { words, notices, controller, dialogs } = servicesOf(game);
  const say = words.speaker(appWords);
  let state: 'ready' | 'notReady' = 'notReady';
  let offered = false;
  const showState = menuEntry(game, () => say(`offline.${state}.entry`), OFFLINE_ICON);
  const tellState = (passing = false): void =>
    notices.show('offline', () => ({ text: say(`offline.${state}`), passing }));

  async function reload(switchTo: () => Promise<void>): Promise<void> {
    await switchTo();
    await leaveDialog(game);
    await game.saved;
    location.reload();
  }

  async function accept(switchTo: () => Promise<void>): Promise<void> {
    controller.sync();
    if (await controller.saves.store.retry()) return reload(switchTo);
    const { confirmation } = await import('../../ui/dialogs/confirm.ts');
    await dialogs.open(
      confirmation({
        heading: say('update.unsaved.heading'),
        text: say('update.unsaved'),
        yes: { label: say('update.anyway'), run: () => reload(switchTo) },
        no: say('update.later'),
      }),
    );
  }

  await keepOfflineCopy({
    ready(ready, isNew) {
      state = ready ? 'ready' : 'notReady';
      showState(() => tellState());
      if (ready && isNew) tellState(true);
    },
    newVersion(switchTo) {
      if (offered) return;
      offered = true;
      const run = (): Promise<void> => accept(switchTo);
      notices.show('update', () => ({
        text: say('update.ready'),
        action: { label: say('update.accept'), run },
      }));
      menuEntry(game, () => say('update.entry'))(run);
    },
  });
}
