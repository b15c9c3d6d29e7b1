// The registry. With jobs.ts and histories.ts, which load apart from it, it alone names every game.
import type { GameDefinition, GameHistory } from '../ui/game-definition.ts';
import { familyGame } from './family/definition.ts';
import type { Phones } from './family/phones/module.ts';
import type { FamilyRecord } from './family/rules/record.ts';
import { solitaireGame } from './solitaire/definition.ts';
import type { LoadExtras } from './solitaire/extras.ts';
import type { SolitaireRecord } from './solitaire/rules/record.ts';

declare module '../ui/game/events.ts' {
  interface GameRecords {
    solitaire: SolitaireRecord;
    family: FamilyRecord;
  }
}

/** What a game needs that each entry comes by in its own way. */
export interface Assets {
  /** The bytes of solitaire/deals.bin. */
  loadDealList(): Promise<Uint8Array>;
  loadPhones(): Promise<Phones>;
  loadHistory?(game: string): Promise<GameHistory>;
  readonly loadSolitaireExtras?: LoadExtras;
}

/** The first is the default. */
export function createGames(assets: Assets): GameDefinition[] {
  const games: GameDefinition[] = [
    solitaireGame(() => assets.loadDealList(), assets.loadSolitaireExtras),
    familyGame(() => assets.loadPhones()),
  ];
  return games.map((game) => ({ ...game, loadHistory: () => assets.loadHistory?.(game.name) }));
}
