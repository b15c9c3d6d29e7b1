// The dialogs that every game has. They load together, through `commonDialogs`.
export { confirmation } from './confirm.ts';
export { helpDialog } from './help.ts';
export { keysDialog } from './keys.ts';
export { lookDialog } from './look.ts';
export { menuDialog } from './menu.ts';
export { settingsDialog } from './settings.ts';
