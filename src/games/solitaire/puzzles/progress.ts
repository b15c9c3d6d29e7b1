import type { Preferences } from '../../../play/preferences.ts';
import type { Saves } from '../../../storage/saves.ts';
import type { SolitaireSettings } from '../play/settings.ts';

/** Adds a puzzle's deal to those solved, here and in any other tab. */
export async function noteSolved(
  saves: Saves,
  preferences: Preferences<SolitaireSettings>,
  deal: number,
): Promise<void> {
  const { solvedPuzzles: stored = [] } = (await saves.settings()) as Partial<SolitaireSettings>;
  const solved = new Set([...stored, ...preferences.values.solvedPuzzles, deal]);
  preferences.change({ solvedPuzzles: [...solved] });
}
