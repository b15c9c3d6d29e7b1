import { load } from '../../../../play/load.ts';
import type { Wire } from '../../../../relay/channel.ts';
import type { Feature } from '../../../../ui/feature.ts';
import { FAMILY } from '../../rules/record.ts';

/** Each entry has its own way to the wire, which is larger than all the rest of the game. */
export function phones(loadWire: () => Promise<Wire>): Feature {
  const loadSharing = async () =>
    (await load(() => import('./module.ts'))).phonesModule(() => load(loadWire));
  return {
    game: FAMILY,
    loadSharing,
    link: {
      isIn: ({ hash }) => hash.startsWith('#table='),
      // Its dialog closes when the player has a seat, or gives up.
      follow: async ({ dialogs }, { hash }) => dialogs.run((await loadSharing()).dialog(hash)),
      remove: (address) => (address.hash = ''),
    },
  };
}
