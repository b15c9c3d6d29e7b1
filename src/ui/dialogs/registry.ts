import type { Panel } from './dialog.ts';

/** Every dialog, each loaded when it is first opened. A game's name opens its New dialog. */
const panels = {
  family: () => import('../../games/family/ui/setup.ts'),
  help: () => import('./help.ts'),
  keys: () => import('./keys.ts'),
  look: () => import('./look.ts'),
  menu: () => import('./menu.ts'),
  scores: () => import('../../games/family/ui/scores.ts'),
  settings: () => import('./settings.ts'),
  solitaire: () => import('../../games/solitaire/ui/new-deal.ts'),
};

export type PanelName = keyof typeof panels | 'chooser';
export const PANELS: Record<keyof typeof panels, () => Promise<{ create(): Panel }>> = panels;
