// What loads when it is first wanted.
export { shareDialog } from './dialog.ts';
export { openLink } from './open-link.ts';
