import type { GameDefinition, GameModule } from '../../ui/game-definition.ts';
import type { LoadExtras } from './extras.ts';
import { Deals } from './play/deals.ts';
import { SolitaireSession } from './play/session.ts';
import {
  GRADE_CHOICES,
  MODES,
  solitaireSettings,
  type SolitaireSettings,
} from './play/settings.ts';
import { DAILY_PREFIX, solitaireFormat, type SolitaireRecord } from './rules/record.ts';
import { SolitairePresenter } from './ui/presenter.ts';

function createModule(
  deals: Deals,
  loadExtras?: LoadExtras,
): GameModule<SolitaireRecord, SolitaireSettings> {
  return {
    deal: (dealing, deal) => deals.deal(dealing, deal),
    createSession(record, services) {
      const session = new SolitaireSession(record, services);
      // It may have been dealt before the list of graded deals arrived.
      if (!record.grade && !record.result)
        void deals.gradeOf(record.deal).then((grade) => grade && session.amend({ grade }));
      if (!record.daily && String(record.deal).startsWith(DAILY_PREFIX)) {
        import('./daily/deals.ts').then(({ withDate }) => {
          const { daily, late } = withDate(record);
          if (daily) session.amend({ daily, ...(late && { late }) });
        }, console.warn);
      }
      return session;
    },
    createPresenter: (session: SolitaireSession, services) =>
      new SolitairePresenter(session, services, loadExtras),
  };
}

/** As the game that a newcomer first sees, it loads with the page. */
export function solitaireGame(
  loadDealList: () => Promise<Uint8Array>,
  loadExtras?: LoadExtras,
): GameDefinition<SolitaireRecord, SolitaireSettings> {
  const module = createModule(new Deals(loadDealList), loadExtras);
  return {
    ...solitaireFormat,
    settings: solitaireSettings,
    // On another site's page, the Hint button gives the solver's move at once, as the page expects.
    forNewcomers: { autoHome: true, gradualHints: loadExtras !== undefined },
    switches: ['autoHome', 'markNeeded', 'gradualHints', 'fairHints', 'outlook'],
    openLessons: loadExtras && (async () => (await loadExtras()).lessons()),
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
      read(valueOf, refuse) {
        function choose<Choice>(name: string, choices: readonly Choice[]): Choice | undefined {
          const text = valueOf(name);
          const choice = choices.find((known) => known === text?.trim().toLowerCase());
          if (text && !choice) refuse(name, choices.join(', '));
          return choice;
        }
        return { mode: choose('mode', MODES), grade: choose('grade', GRADE_CHOICES) };
      },
    },
    loadOpenings: async () => (await import('./openings.ts')).openings,
    load: () => Promise.resolve(module),
    loadHelp: () => import('./ui/help.ts'),
  };
}
