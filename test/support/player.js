import { vi } from 'vitest';
import { splitMoves } from '../../src/core/rules.ts';
import { seededRandom } from '../../src/core/shuffle.ts';
import { complete } from '../../src/core/task.ts';
import { checkGames } from '../../src/features/backup/file.ts';
import { resumeImported } from '../../src/features/backup/after-import.ts';
import { planImport, storeGames } from '../../src/features/backup/transfer.ts';
import { readEntries } from '../../src/features/statistics/entry.ts';
import { statisticsOf } from '../../src/features/statistics/statistics.ts';
import { planTurn } from '../../src/games/family/search/bots.ts';
import { seatView } from '../../src/games/family/rules/view.ts';
import { playDaily } from '../../src/games/solitaire/features/daily/play.ts';
import { startSolitaire } from '../../src/games/solitaire/rules/rules.ts';
import { writePosition } from '../../src/games/solitaire/rules/position-code.ts';
import { openLink } from '../../src/games/solitaire/features/share/open-link.ts';
import { Words } from '../../src/i18n/words.ts';
import { startController } from './controller.js';
import { COUNTED } from './games.js';

/** What a player can do in the app, done through the code that its screens call. */
export async function startPlayer(options) {
  const device = await startController(options);
  const { controller, told } = device;
  const services = { controller, words: new Words(), notices: { show() {}, remove() {} } };
  return {
    ...device,
    get record() {
      return controller.session.record;
    },
    /** The game that Go back would lead to. */
    get goBack() {
      return told('kept').at(-1)?.record;
    },
    play(moves) {
      for (const move of splitMoves(moves))
        if (controller.session.play(move)) throw new Error(`"${move}" was refused`);
    },
    /** Plays on until the hand is over, in every seat. */
    finishHand() {
      for (const { session } = controller; !session.handOver;)
        this.play(complete(planTurn({ level: 'normal', view: seatView(session.log) })).join(' '));
    },
    /** Turns the whole stock, and then moves at random until no card can go home. */
    async lose() {
      const { session } = controller;
      const random = seededRandom(1);
      while (session.status === 'playing') {
        const moves = session.scene.moves;
        if (moves.length)
          this.play(moves.includes('d') ? 'd' : moves[Math.floor(random() * moves.length)]);
        await new Promise(setImmediate);
      }
    },
    lost: () => vi.waitUntil(() => controller.session.status === 'lost', { interval: 1 }),
    link: (deal, moves) =>
      openLink(services, writePosition(deal, startSolitaire(deal).replay(splitMoves(moves)).log)),
    daily: (date) => playDaily(services, date),
    async import({ games, current = {} }) {
      const { records } = complete(checkGames(games, Object.values(COUNTED)));
      const plan = await planImport(controller.saves, records);
      const stored = await storeGames(controller.saves, [...plan.further, ...plan.added]);
      return {
        stored,
        fresh: plan.fresh,
        waiting: stored && (await resumeImported(controller, current, plan)),
      };
    },
    async statistics(name = 'solitaire') {
      const { saves } = controller;
      await saves.store.settled;
      const entries = await readEntries(saves, COUNTED[name]);
      return statisticsOf(COUNTED[name], entries, await saves.current(name));
    },
  };
}
