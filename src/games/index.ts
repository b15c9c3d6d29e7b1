// The registry. With jobs.ts, which a worker loads apart from it, it alone names every game.
import type { GameDefinition } from '../ui/game-definition.ts';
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
  readonly loadSolitaireExtras?: LoadExtras;
}

/** The first is the default. */
export const createGames = (assets: Assets): GameDefinition[] => [
  solitaireGame(() => assets.loadDealList(), assets.loadSolitaireExtras),
  familyGame(() => assets.loadPhones()),
];
