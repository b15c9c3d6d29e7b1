import { menuEntry, type Game } from './host.ts';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const ENTRY = { label: 'Install the app', icon: 'M12 4v11m-4-4 4 4 4-4M5 20h14' };
const IOS_STEPS = 'To install, tap the browser’s Share button, then Add to Home Screen.';
const MAC_STEPS = 'To install, choose Add to Dock in Safari’s File menu.';
const SAVES_APART = 'The installed app keeps its own saved games.';

/** Keeps an Install entry in the menu for as long as the app can be installed. */
export function offerInstall(game: Game, earlyOffer?: Event): void {
  const show = menuEntry(game);

  function onOffer(offer: Event): void {
    function run(): void {
      // An offer works once. If the player declines, the browser makes another.
      show();
      void (offer as InstallOffer).prompt();
    }
    show({ ...ENTRY, run });
  }

  if (earlyOffer) onOffer(earlyOffer);
  addEventListener('beforeinstallprompt', onOffer);
  addEventListener('appinstalled', () => show());

  // Only Apple's browsers have this property, and they never make an offer.
  if ('standalone' in navigator && !navigator.standalone) {
    const steps = navigator.maxTouchPoints ? IOS_STEPS : MAC_STEPS;
    show({ ...ENTRY, run: () => game.notify({ text: `${steps} ${SAVES_APART}` }) });
  }
}
