import { commonDialogs } from '../../ui/dialogs/load.ts';
import type { GameElement, Services } from '../../ui/feature.ts';
import { leaveDialog } from '../../ui/services/back-button.ts';
import { offlineWords } from './words.ts';

/** Reloads the page once the game is saved. If it cannot be, the player is asked first. */
export async function reloadSafely(
  { words, controller, dialogs }: Services,
  element: GameElement,
  beforehand?: () => Promise<void>,
): Promise<void> {
  async function reload(): Promise<void> {
    await beforehand?.();
    await leaveDialog(dialogs);
    await element.saved;
    location.reload();
  }

  controller.sync();
  const { saves } = controller;
  if ((await saves.store.retry()) && !saves.outdated) return reload();
  const say = words.speaker(offlineWords);
  const question = {
    heading: say('update.unsaved.heading'),
    text: say(saves.outdated ? 'update.outdated' : 'update.unsaved'),
    yes: { label: say('update.anyway'), run: reload },
    no: say('update.later'),
  };
  await dialogs.open(commonDialogs().then(({ confirmation }) => confirmation(question)));
}
