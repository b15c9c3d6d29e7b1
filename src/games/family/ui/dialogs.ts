// The menu's ways to the family game's dialogs.
import type { MenuItem } from '../../../ui/message.ts';
import type { DialogElement, Dialogs } from '../../../ui/services/dialogs.ts';
import type { Narrator } from './narrator.ts';
import { renameDialog } from './rename.ts';
import { scoresDialog } from './scores.ts';
import { setupDialog } from './setup.ts';

export const MENU_ICONS = {
  rerun: 'M4 12a8 8 0 1 0 3-6.2M6 2.5V7h4.5m0 2.5v6l5-3z',
  scores: 'M5 4h14v16H5zm0 5h14m-7-5v16',
  rename: 'm4 20 1-5L16 4l4 4L9 19zm9-13 4 4',
  setup: 'M12 4a4 4 0 1 0 .01 0M5 20c0-7 14-7 14 0',
};

export const DIALOGS: Record<'scores' | 'rename' | 'setup', () => DialogElement> = {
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
