import { load } from '../../../../play/load.ts';
import type { Feature } from '../../../../ui/feature.ts';
import type { PlayedGame } from '../../../../ui/result-additions.ts';
import { SOLITAIRE } from '../../rules/record.ts';

export const reviewLabels = { review: 'Review', 'records.review': 'Review this game' } as const;

const ICON = 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21';
const dialog = async (subject: PlayedGame) =>
  (await load(() => import('./dialog.ts'))).reviewDialog({ subject, parent: subject.parent });

/** Its searches are in jobs.ts, for the worker's list. */
export const review: Feature = {
  game: SOLITAIRE,
  menu({ words, dialogs, controller: { session } }) {
    if (!session) return [];
    const { game, deal } = session.details;
    const label = words.speaker(reviewLabels)('records.review');
    return [dialogs.menuItem(label, ICON, () => dialog({ game, deal, moves: session.log.moves }))];
  },
  study: ({ words, dialogs }, game) => ({
    label: words.speaker(reviewLabels)('review'),
    run: () => dialogs.open(dialog(game)),
  }),
};
