// The games, and the one feature that every entry has. Entries come by them only through here.
import type { FamilyRecord } from './family/rules/record.ts';
import type { SolitaireRecord } from './solitaire/rules/record.ts';

declare module '../ui/game/events.ts' {
  interface GameRecords {
    solitaire: SolitaireRecord;
    family: FamilyRecord;
  }
}

export { familyGame } from './family/definition.ts';
export { phones } from './family/features/phones/index.ts';
export { solitaireGame } from './solitaire/definition.ts';
