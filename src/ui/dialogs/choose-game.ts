import type { Controller } from '../contexts.ts';
import type { Dialogs } from '../services/dialogs.ts';

/** Opens a game that the player has picked, as opposed to one that a link or the page names. */
export async function chooseGame(
  game: string,
  controller: Controller,
  dialogs: Dialogs,
): Promise<void> {
  await controller.open(game);
  const { table } = controller;
  await table?.module.chosen?.(table.session, dialogs);
}
