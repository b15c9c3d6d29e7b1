// The menu's ways to the family game's dialogs.
import type { MenuItem } from '../../../ui/message.ts';
import type { DialogElement, Dialogs } from '../../../ui/services/dialogs.ts';
import { MENU_ICONS } from './menu-icons.ts';
import type { Narrator } from './narrator.ts';
import { renameDialog } from './rename.ts';
import { scoresDialog } from './scores.ts';
import { setupDialog } from './setup.ts';

const DIALOGS: Record<'scores' | 'rename' | 'setup', () => DialogElement> = {
  scores: scoresDialog,
  rename: renameDialog,
  setup: setupDialog,
};

export const menuItem = (
  name: keyof typeof DIALOGS,
  { say }: Narrator,
  dialogs: Dialogs,
): MenuItem => ({
  label: say(`family.${name}`),
  icon: MENU_ICONS[name],
  run: () => dialogs.open(DIALOGS[name]()),
  opensDialog: true,
});
