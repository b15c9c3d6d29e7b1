import * as v from 'valibot';
import { load } from '../../../../play/load.ts';
import type { Wire } from '../../../../relay/channel.ts';
import type { Feature } from '../../../../ui/feature.ts';
import { FAMILY } from '../../rules/record.ts';

/**
 * Each entry has its own way to the wire, which is as large as all the rest of the game. The
 * address and the title of another site's page are that page's own business.
 */
export function phones(loadWire: () => Promise<Wire>, ownsPage = true): Feature {
  const loadSharing = async () =>
    (await load(() => import('./module.ts'))).phonesModule(() => load(loadWire), ownsPage);
  const link: Feature['link'] = {
    isIn: ({ hash }) => /^#table($|=|%)/i.test(hash),
    // Its dialog closes when the player has a seat, or gives up.
    follow: async (services, { hash }) =>
      services.dialogs.run((await loadSharing()).dialog(services, hash)),
    remove: (address) => (address.hash = ''),
  };
  return {
    game: FAMILY,
    settings: {
      /** Who this phone's owner last said they were. */
      playerName: v.optional(v.string()),
    },
    loadSharing,
    link: ownsPage ? link : undefined,
  };
}
