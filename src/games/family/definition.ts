import type { GameDefinition } from '../../ui/game-definition.ts';
import { familySettings, type FamilySettings } from './play/settings.ts';
import { familyFormat, type FamilyRecord } from './rules/record.ts';

const ATTRIBUTES = ['seats', 'target', 'hands', 'rules'];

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
  attributes: {
    names: ATTRIBUTES,
    // Their readers load only for a page that has one of them.
    read: (valueOf, refuse) =>
      ATTRIBUTES.some((name) => valueOf(name) !== null)
        ? import('./attributes.ts').then(({ readTable }) => readTable(valueOf, refuse))
        : { askedTable: undefined },
  },
  load: async () => (await import('./module.ts')).familyModule,
  loadHelp: () => import('./ui/help.ts'),
  loadHistory: async () => (await import('./ui/history.ts')).familyHistory,
};
