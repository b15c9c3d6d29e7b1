import { load } from '../../play/load.ts';
import type { GameDefinition } from '../../ui/game-definition.ts';
import { familyAttributes } from './attributes.ts';
import { familySettings, type FamilySettings } from './play/settings.ts';
import { familyFormat, isShared, type FamilyRecord } from './rules/record.ts';

const loadModule = async () => (await load(() => import('./module.ts'))).familyModule;

export const familyGame: GameDefinition<FamilyRecord, FamilySettings> = {
  ...familyFormat,
  settings: familySettings,
  switches: ['showPlayable', 'autoDraw', 'autoEnd'],
  hasBots: true,
  emblem: '9C TD JS QH KC',
  describe: ({ say }) => ({
    title: say('family'),
    about: say('chooser.family'),
    invitation: say('menu.toFamily'),
  }),
  attributes: familyAttributes,
  load: loadModule,
  loadPages: loadModule,
  isShared,
};
