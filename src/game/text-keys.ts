import type { chooserWords } from './chooser.ts';
import type { commonWords } from './common-words.ts';
import type { familyWords } from './family/words.ts';
import type { dealPickerWords } from './panels/deal-picker.ts';
import type { helpWords } from './panels/help-words.ts';
import type { keyWords } from './panels/keys.ts';
import type { lookWords } from './panels/look.ts';
import type { menuWords } from './panels/menu.ts';
import type { newDealWords } from './panels/new-deal.ts';
import type { scoreWords } from './panels/scores.ts';
import type { settingsWords } from './panels/settings.ts';
import type { setupWords } from './panels/setup.ts';
import type { coachWords } from './solitaire/coaching.ts';
import type { solitaireWords } from './solitaire/words.ts';

/** The key of every text that `<kc-game>` can show. docs/texts.md is written from this list. */
export type TextKey =
  | keyof typeof commonWords // Both games
  | keyof typeof solitaireWords // Solitaire
  | keyof typeof coachWords // The solver's hints
  | keyof typeof familyWords // The family game
  | keyof typeof scoreWords // The score sheet
  | keyof typeof menuWords // The menu
  | keyof typeof newDealWords // A new solitaire
  | keyof typeof setupWords // A new family game
  | keyof typeof dealPickerWords // Picking a deal
  | keyof typeof lookWords // Looking inside the piles
  | keyof typeof settingsWords // Settings
  | keyof typeof helpWords // How to play
  | keyof typeof keyWords // The list of keys
  | keyof typeof chooserWords; // Choosing a game
