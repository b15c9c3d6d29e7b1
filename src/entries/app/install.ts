import { appWords } from '../../i18n/en/app.ts';
import { servicesOf } from '../../ui/game/kc-game.ts';
import { menuEntry, type Game } from './host.ts';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const ICON = 'M12 4v11m-4-4 4 4 4-4M5 20h14';

/** Keeps an Install entry in the menu for as long as the app can be installed. */
export function offerInstall(game: Game, earlyOffer?: Event): void {
  const { words, notices } = servicesOf(game);
  const say = words.speaker(appWords);
  const show = menuEntry(game, () => say('install.entry'), ICON);

  function onOffer(offer: Event): void {
    function run(): void {
      // An offer works once. If the player declines, the browser makes another.
      show();
      void (offer as InstallOffer).prompt();
    }
    show(run);
  }

  if (earlyOffer) onOffer(earlyOffer);
  addEventListener('beforeinstallprompt', onOffer);
  addEventListener('appinstalled', () => show());

  // Only Apple's browsers have this property, and they never make an offer.
  if ('standalone' in navigator && !navigator.standalone) {
    const steps = navigator.maxTouchPoints ? 'install.ios' : 'install.mac';
    show(() => notices.show('install', () => ({ text: say(steps) })));
  }
}
