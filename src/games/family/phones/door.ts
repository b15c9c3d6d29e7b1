// All that the family game has of play between phones until someone asks for it.
import { loadSharing, type GameDefinition } from '../../../ui/game-definition.ts';
import type { DialogSource } from '../../../ui/services/dialogs.ts';

export const PHONE_ICON =
  'M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1m3 15h2';

/** The dialog that opens a table or, given an invitation, joins one. */
export const arrival = (games: readonly GameDefinition[], invitation?: string): DialogSource =>
  loadSharing(games).then((sharing) => ({ create: () => sharing.dialog(invitation) }));
