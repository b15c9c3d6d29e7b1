import type { Feature } from '../../ui/feature.ts';
import { FocusTraps } from './focus-traps.ts';
import { OwnKeys } from './own-keys.ts';

/** For a game in another site's page, with whose scripts it shares the keyboard. */
export const guest: Feature = {
  start({ dialogs }, element) {
    new OwnKeys(element.renderRoot as ShadowRoot, () => Boolean(dialogs.current));
    element.addController(new FocusTraps(element));
  },
};
