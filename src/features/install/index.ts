import type { Feature } from '../../ui/feature.ts';
import { installWords } from './words.ts';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** It works once. If the player declines, the browser makes another. */
let offer: InstallOffer | undefined;

/** Apple's browsers make no offer, and have this property. */
const isApple = (): boolean => 'standalone' in navigator;

/**
 * Asks the browser not to evict the saves. One that installs apps decides that by itself. Any other
 * would put the question to the player.
 */
function keepStorage(): void {
  if ('onbeforeinstallprompt' in window || isApple())
    navigator.storage?.persist?.().catch(() => {});
}

/** An entry on Home, for as long as the app can be installed. */
export const install: Feature = {
  start(_, element) {
    const note = (event?: Event): void => {
      // The browser's own banner would cover the controls.
      event?.preventDefault();
      offer = event as InstallOffer | undefined;
      element.requestUpdate();
    };
    addEventListener('beforeinstallprompt', note);
    addEventListener('appinstalled', () => {
      note();
      // An installed app is granted what a site was refused.
      keepStorage();
    });
    keepStorage();
  },
  home({ words, notices }) {
    const say = words.speaker(installWords);
    const byHand = isApple() && !(navigator as { standalone?: boolean }).standalone;
    const steps = navigator.maxTouchPoints ? 'install.ios' : 'install.mac';
    function run(): void {
      if (offer) void offer.prompt();
      else notices.show('install', () => ({ text: say(steps) }));
      offer = undefined;
    }
    const entry = { label: say('install.entry'), icon: 'M12 4v11m-4-4 4 4 4-4M5 20h14', run };
    return offer || byHand ? [{ ...entry, place: 'footer' }] : [];
  },
};
