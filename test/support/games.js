import { readFile } from 'node:fs/promises';
import { histories } from '../../src/games/histories.ts';
import { createGames } from '../../src/games/index.ts';

const loadDealList = () =>
  readFile(new URL('../../src/games/solitaire/deals.bin', import.meta.url));

/** The app's registry, as an entry would make it. */
export const GAMES = createGames({ loadDealList, loadHistory: async (game) => histories()[game] });

/** By name, each game with its history loaded. */
export const COUNTED = Object.fromEntries(
  await Promise.all(
    GAMES.map(async (game) => [game.name, { ...game, ...(await game.loadHistory()) }]),
  ),
);
