import type { Controller } from '../feature.ts';
import type { Dialogs } from '../services/dialogs.ts';

/** Opens a game that the player has picked, as opposed to one that a link or the page names. */
export async function chooseGame(
  game: string,
  controller: Controller,
  dialogs: Dialogs,
): Promise<void> {
  await controller.open(game);
  const { session, module } = controller;
  if (session?.details.game === game) await module?.chosen?.(session, { controller, dialogs });
}
