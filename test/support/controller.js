import { GameController } from '../../src/play/controller.ts';
import { memoryStore } from '../../src/storage/store.ts';
import { GAMES, createGames } from './games.js';
import { localSearcher } from './solitaire-session.js';

/** A controller in view, with all that it has told. A second one on the same `store` is a reload. */
export async function startController({ store = memoryStore(), loadDealList } = {}) {
  const events = [];
  const games = loadDealList ? createGames(loadDealList) : GAMES;
  const controller = new GameController(games, localSearcher(), (event) => events.push(event));
  await controller.useStore(store);
  controller.preferences.impose({ speed: 'instant', botPace: 'instant' });
  controller.setPresence('visible');
  const told = (type) => events.filter((event) => event.type === type);
  async function leave() {
    controller.setPresence('away');
    await controller.saves.store.settled;
  }
  return { controller, store, told, leave };
}
