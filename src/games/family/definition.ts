import type { GameDefinition } from '../../ui/game-definition.ts';
import type { Phones } from './phones/module.ts';
import { familySettings, type FamilySettings } from './play/settings.ts';
import { familyFormat, isShared, type FamilyRecord } from './rules/record.ts';

const ATTRIBUTES = ['seats', 'target', 'hands', 'rules', 'relay'];

export function familyGame(
  loadSharing: () => Promise<Phones>,
): GameDefinition<FamilyRecord, FamilySettings> {
  return {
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
      read: async (valueOf, ...rest) =>
        ATTRIBUTES.some((name) => valueOf(name) !== null)
          ? (await import('./attributes.ts')).readAttributes(valueOf, ...rest)
          : { askedTable: undefined, askedRelay: undefined },
    },
    load: async (record) =>
      record && isShared(record) ? loadSharing() : (await import('./module.ts')).familyModule,
    loadSharing,
    isShared,
    loadHelp: () => import('./ui/help.ts'),
  };
}
