import { helpIn } from '../../../../core/record.ts';
import { load } from '../../../../play/load.ts';
import type { Session } from '../../../../play/session.ts';
import { wait } from '../../../../play/wait.ts';
import type { Feature, Services } from '../../../../ui/feature.ts';
import type { PlayedGame } from '../../../../ui/result-additions.ts';
import type { DialogElement } from '../../../../ui/services/dialogs.ts';
import { SOLITAIRE } from '../../rules/record.ts';
import { progressSettings, type ProgressSettings } from './progress.ts';
import { progressSummary } from './summary.ts';

export const reviewLabels = {
  review: 'Review',
  'records.review': 'Review this game',
} as const;

const ICON = 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21';
/** Judging waits until a result has been shown and its cards have settled. */
const JUDGING_DELAY_MS = 2000;
const late = () => load(() => import('./late.ts'));

/** A review shows better moves, so it is help to a game of that deal that may yet be won. */
async function dialog(services: Services, subject: PlayedGame): Promise<DialogElement> {
  const { reviewDialog, warning } = await late();
  const { session } = services.controller;
  const { game, deal, result } = session?.details ?? {};
  const helps = game === subject.game && deal === subject.deal && result?.status !== 'won';
  const begin = (): DialogElement => {
    if (helps) session?.noteHelp('review');
    return reviewDialog({ subject, parent: subject.parent });
  };
  const isUnaided = helps && session?.status === 'playing' && !helpIn(session.details);
  return isUnaided ? warning(services.words, () => services.dialogs.open(begin())) : begin();
}

/** It gives way to the player's next move, and to any dialog. What is left is judged another time. */
async function judgeWhileIdle(services: Services, session: Session): Promise<void> {
  const work = new AbortController();
  const stop = (): void => work.abort();
  session.positionSignal.addEventListener('abort', stop);
  services.dialogs.listeners.add(stop);
  try {
    if (await wait(JUDGING_DELAY_MS, work.signal))
      await (await late()).judgeStored(services as Services<ProgressSettings>, work.signal);
  } finally {
    services.dialogs.listeners.delete(stop);
  }
}

/** Its searches are in jobs.ts, for the worker's list. */
export const review: Feature = {
  game: SOLITAIRE,
  settings: progressSettings,
  menu(services) {
    const { session } = services.controller;
    if (!session) return [];
    const { game, deal } = session.details;
    const label = services.words.speaker(reviewLabels)('records.review');
    const create = () => dialog(services, { game, deal, moves: session.log.moves });
    return [services.dialogs.menuItem(label, ICON, create)];
  },
  study: (services, game) => ({
    label: services.words.speaker(reviewLabels)('review'),
    run: () => services.dialogs.open(dialog(services, game)),
  }),
  result(services, session) {
    judgeWhileIdle(services, session).catch(services.faults.caught);
    return undefined;
  },
  progress: progressSummary,
  statistics: async (parent) => (await late()).progressSection(parent),
};
