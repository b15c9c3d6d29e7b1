// Apart from the registry, so that only an entry with statistics and backups takes these in.
import type { GameHistory } from '../ui/game-definition.ts';
import { familyHistory } from './family/ui/history.ts';
import type { LoadExtras } from './solitaire/extras.ts';
import { solitaireHistory } from './solitaire/ui/history.ts';

export const histories = (loadExtras?: LoadExtras): Record<string, GameHistory> => ({
  solitaire: solitaireHistory(loadExtras),
  family: familyHistory,
});
