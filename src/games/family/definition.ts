import type { GameDefinition } from '../../ui/game-definition.ts';
import { tableAttributes } from './attributes.ts';
import { familySettings, type FamilySettings } from './play/settings.ts';
import { familyFormat, type FamilyRecord } from './rules/record.ts';

export const familyGame: GameDefinition<FamilyRecord, FamilySettings> = {
  ...familyFormat,
  settings: familySettings,
  switches: ['showPlayable', 'autoDraw', 'autoEnd'],
  emblem: '9C TD JS QH KC',
  describe: ({ say }) => ({
    title: say('family'),
    about: say('chooser.family'),
    invitation: say('menu.toFamily'),
  }),
  attributes: tableAttributes,
  load: async () => (await import('./module.ts')).familyModule,
  loadHelp: () => import('./ui/help.ts'),
  loadHistory: async () => (await import('./ui/history.ts')).familyHistory,
};
