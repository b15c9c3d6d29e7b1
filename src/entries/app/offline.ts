import { closeDialogsOnBack } from './back.ts';
import { addFeatures } from './features.ts';
import { greet } from './greeting.ts';
import type { Game } from './host.ts';
import { offerInstall } from './install.ts';
import { followInvitations } from './invitations.ts';
import { offerUpdates } from './update.ts';

/** Asks the browser not to evict the saves. Firefox would put the question to the player. */
function keepStorage(): void {
  const decidesQuietly = navigator.userAgent.includes('AppleWebKit');
  if (decidesQuietly) navigator.storage?.persist?.().catch(() => {});
}

export async function goOffline(game: Game, opened: URL, earlyOffer?: Event): Promise<void> {
  // First, or Back would lead to an address that still has the invitation.
  followInvitations(game);
  closeDialogsOnBack(game);
  void greet(game, opened);
  void addFeatures(game, opened.searchParams);
  offerInstall(game, earlyOffer);
  keepStorage();
  // An installed app is granted what a site was refused.
  addEventListener('appinstalled', keepStorage);
  if (import.meta.env.PROD && 'serviceWorker' in navigator) await offerUpdates(game);
}
