import { createGames, type Assets } from '../games/index.ts';
import type { Parts } from '../ui/game/assemble.ts';
import { defineGame } from '../ui/game/define.ts';
import type { SearchSource } from '../worker/client.ts';

/** Defines `<kc-game>` with every game. Each entry has its own way to the worker and the assets. */
export function defineElements(source: Assets & SearchSource & Pick<Parts, 'prepare'>): void {
  defineGame({ games: createGames(source), search: source, prepare: source.prepare });
}
