import type { GameDefinition, GameModule } from '../../ui/game-definition.ts';
import { Deals } from './play/deals.ts';
import { playPosition } from './play/play-position.ts';
import { SolitaireSession } from './play/session.ts';
import { GRADE_CHOICES, MODES, solitaireSettings } from './play/settings.ts';
import type { SolitaireSettings } from './play/settings.ts';
import { dailyDeal, withDate } from './rules/daily-deals.ts';
import { readPosition } from './rules/position-code.ts';
import { SOLITAIRE, solitaireFormat, type SolitaireRecord } from './rules/record.ts';
import { solitaireDialogs } from './ui/dialogs/load.ts';
import { SolitairePresenter } from './ui/presenter.ts';

const createModule = (deals: Deals): GameModule<SolitaireRecord, SolitaireSettings> => ({
  deal: (dealing, deal) => deals.deal(dealing, deal),
  createSession(record, services) {
    const session = new SolitaireSession(withDate(record), services);
    // It may have been dealt before the list of graded deals arrived.
    if (!record.grade && !record.result)
      void deals.gradeOf(record.deal).then((grade) => grade && session.amend({ grade }));
    return session;
  },
  createPresenter: (session: SolitaireSession, services) =>
    new SolitairePresenter(session, services),
  chosen: async ({ details }, { controller }) => (details.over ? controller.newDeal() : undefined),
});

/** As the game that a newcomer first sees, it loads with the page. It is given the bytes of deals.bin. */
export function solitaireGame(
  loadDealList: () => Promise<Uint8Array>,
): GameDefinition<SolitaireRecord, SolitaireSettings> {
  const module = createModule(new Deals(loadDealList));
  return {
    ...solitaireFormat,
    settings: solitaireSettings,
    forNewcomers: { autoHome: true },
    switches: ['autoHome', 'markNeeded', 'fairHints', 'outlook'],
    emblem: 'AS AH AD AC KH',
    emblemPoses: [
      ...['-88%,-46%', '88%,-46%', '-88%,46%', '88%,46%'].map(
        (to) => `translate(${to}) scale(0.74)`,
      ),
      'scale(1.1)',
    ],
    describe: ({ say }) => ({
      title: say('solitaire'),
      about: say('chooser.solitaire'),
      invitation: say('menu.toSolitaire'),
    }),
    attributes: {
      names: ['mode', 'grade'],
      read: (reader) => ({
        mode: reader.choose('mode', MODES),
        grade: reader.choose('grade', GRADE_CHOICES),
      }),
    },
    dailyDeal,
    async openPosition(controller, code) {
      const position = readPosition(code);
      if ('fault' in position) return false;
      if (position.moves.length) await playPosition(controller, position);
      else await controller.open(SOLITAIRE, position.deal);
      return true;
    },
    load: () => Promise.resolve(module),
    loadPages: solitaireDialogs,
  };
}
