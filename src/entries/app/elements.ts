import dealList from '../../games/solitaire/deals.bin?url';
import { addDisplayFont } from '../../ui/font/font.ts';
import { languageOf } from '../../i18n/languages.ts';
import { defineElements } from '../define.ts';

const loadSolitaireExtras = () => import('./solitaire-extras.ts');

addDisplayFont();
defineElements({
  // The first words wait for the player's language, unless that is plainly English.
  async prepare(game, services) {
    const { language } = services.preferences.values;
    if (language !== 'auto' || languageOf(navigator.languages[0] ?? '') !== 'en')
      await (await import('./language.ts')).turnToLanguage(game, services);
  },
  spawnWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  loadJobs: async () => (await import('./jobs.ts')).jobs,
  loadPhones: async () => (await import('./phones.ts')).phones,
  loadDealList: async () => new Uint8Array(await (await fetch(dealList)).arrayBuffer()),
  loadHistory: async (game) =>
    (await import('../../games/histories.ts')).histories(loadSolitaireExtras)[game],
  loadSolitaireExtras,
});
