import * as v from 'valibot';
import type { Preferences } from '../../../../play/preferences.ts';
import type { Saves } from '../../../../storage/saves.ts';
import type { SettingsOf } from '../../../../storage/settings.ts';

export const puzzleSettings = {
  /** The deals of the puzzles that have been solved. */
  solvedPuzzles: v.optional(v.array(v.number()), () => []),
};
export type PuzzleSettings = SettingsOf<typeof puzzleSettings>;

/** Adds a puzzle's deal to those solved, here and in any other tab. */
export async function noteSolved(
  saves: Saves,
  preferences: Preferences<PuzzleSettings>,
  deal: number,
): Promise<void> {
  const { solvedPuzzles: stored = [] } = (await saves.settings()) as Partial<PuzzleSettings>;
  const solved = new Set([...stored, ...preferences.values.solvedPuzzles, deal]);
  preferences.change({ solvedPuzzles: [...solved] });
}
