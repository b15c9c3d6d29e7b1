import type { Panel } from './panel.ts';

/** Every dialog, each loaded when it is first opened. A game's name opens its New dialog. */
const panels = {
  family: () => import('./setup.ts'),
  help: () => import('./help.ts'),
  keys: () => import('./keys.ts'),
  look: () => import('./look.ts'),
  menu: () => import('./menu.ts'),
  scores: () => import('./scores.ts'),
  settings: () => import('./settings.ts'),
  solitaire: () => import('./new-deal.ts'),
};

export type PanelName = keyof typeof panels | 'chooser';
export const PANELS: Record<keyof typeof panels, () => Promise<{ create(): Panel }>> = panels;
