import { load } from '../../../../play/load.ts';
import type { Feature, Services } from '../../../../ui/feature.ts';
import type { PlayedGame } from '../../../../ui/result-additions.ts';
import { SOLITAIRE } from '../../rules/record.ts';

export const reviewLabels = { review: 'Review', 'records.review': 'Review this game' } as const;

const open = ({ dialogs }: Services, subject: PlayedGame): Promise<void> =>
  dialogs.open(
    load(() => import('./dialog.ts')).then(({ reviewDialog }) =>
      reviewDialog({ subject, parent: subject.parent }),
    ),
  );

/** Its searches are in jobs.ts, for the worker's list. */
export const review: Feature = {
  game: SOLITAIRE,
  menu(services) {
    const { session } = services.controller;
    if (!session) return [];
    const { game, deal } = session.details;
    return [
      {
        label: services.words.speaker(reviewLabels)('records.review'),
        icon: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21',
        opensDialog: true,
        run: () => open(services, { game, deal, moves: session.log.moves }),
      },
    ];
  },
  study: (services, game) => ({
    label: services.words.speaker(reviewLabels)('review'),
    run: () => open(services, game),
  }),
};
