import { readFile } from 'node:fs/promises';
import { lessons, puzzles } from '../../src/games/features.ts';
import { familyGame, solitaireGame } from '../../src/games/index.ts';
import { withFeatures } from '../../src/ui/feature.ts';
import { loadCounted } from '../../src/ui/game-definition.ts';

const readDealList = () =>
  readFile(new URL('../../src/games/solitaire/deals.bin', import.meta.url));

/** The app's games, with the settings of its features. */
export const createGames = (loadDealList = readDealList) =>
  [solitaireGame(loadDealList), familyGame].map((game) => withFeatures(game, [puzzles, lessons]));

export const GAMES = createGames();

/** By name, each game with its history loaded. */
export const COUNTED = Object.fromEntries(
  await Promise.all(GAMES.map(async (game) => [game.name, await loadCounted(game)])),
);
