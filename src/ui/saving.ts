import type { Services } from './feature.ts';

/**
 * In a frame inside another site's page, Safari and some others keep what is saved only until they
 * quit. Every write succeeds, so being in such a frame is all that can be known.
 */
function savesMayEnd(): boolean {
  try {
    return window.top?.origin !== window.origin;
  } catch {
    return true;
  }
}

/** Why the game on the table is not being saved, or may not stay so. */
export function savingNote({ controller: { saves }, words }: Services): string | undefined {
  if (!saves.store.working) return words.say('error.storage');
  if (saves.outdated) return words.say('outdated');
  return savesMayEnd() ? words.say('kept.inFrame') : undefined;
}
