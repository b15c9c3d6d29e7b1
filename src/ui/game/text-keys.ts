import type { chooserWords } from '../dialogs/chooser.ts';
import type { commonWords } from '../../i18n/en/common.ts';
import type { familyWords } from '../../i18n/en/family.ts';
import type { dealPickerWords } from '../dialogs/deal-picker.ts';
import type { helpWords } from '../../i18n/en/help.ts';
import type { keyWords } from '../dialogs/keys.ts';
import type { lookWords } from '../dialogs/look.ts';
import type { menuWords } from '../dialogs/menu.ts';
import type { newDealWords } from '../../games/solitaire/ui/new-deal.ts';
import type { scoreWords } from '../../games/family/ui/scores.ts';
import type { settingsWords } from '../dialogs/settings.ts';
import type { setupWords } from '../../games/family/ui/setup.ts';
import type { coachWords } from '../../games/solitaire/ui/coaching.ts';
import type { solitaireWords } from '../../i18n/en/solitaire.ts';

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
