import { homeDialog } from '../../ui/dialogs/home.ts';
import type { Feature } from '../../ui/feature.ts';
import { homeWords } from './words.ts';

/** Whoever has been away for longer than this is met by the first screen. */
const A_BREAK_MS = 3_600_000;
const ICON = 'M4 11l8-7 8 7v9h-5v-6H9v6H4z';

/** The first screen for a player who has been here before. */
export const home: Feature = {
  /** A link or a reload leads straight to the table, and so does a move or a dialog meanwhile. */
  async start(services, element) {
    const { controller, dialogs } = services;
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    if (location.search || location.hash || visit?.type !== 'navigate') return;
    await element.ready;
    const away = (): number => Date.now() - (controller.session?.details.updated ?? Infinity);
    const isDue = (): boolean => !dialogs.requests && away() > A_BREAK_MS;
    const dialog = isDue() && (await homeDialog(services, true));
    if (dialog && isDue()) await dialogs.offer(dialog);
  },
  home({ words, games, controller: { session } }, returning) {
    if (!returning || !session) return [];
    const say = words.speaker(homeWords);
    const { game, deal } = session.disclose(session.details);
    const title = games.find(({ name }) => name === game)?.describe(words).title ?? '';
    const note = deal
      ? say('home.progress', { game: title, deal, count: session.log.step.count })
      : title;
    return [{ label: say('home.goOn'), note, main: true, run: () => undefined }];
  },
  menu(services) {
    const label = services.words.speaker(homeWords)('home.entry');
    return [services.dialogs.menuItem(label, ICON, () => homeDialog(services, true))];
  },
};
