import * as v from 'valibot';
import type { Preferences } from '../../../../play/preferences.ts';
import type { Saves } from '../../../../storage/saves.ts';
import type { SettingsOf } from '../../../../storage/settings.ts';

export const puzzleSettings = {
  /** The deals of the puzzles that have been solved. */
  solvedPuzzles: v.optional(v.array(v.number()), () => []),
  /** By deal, the moves made in each puzzle that was left half done. */
  begunPuzzles: v.optional(v.record(v.string(), v.string()), () => ({})),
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

/** With no moves, the puzzle is forgotten. */
export function noteBegun(
  preferences: Preferences<PuzzleSettings>,
  deal: number,
  moves: string,
): void {
  const { [deal]: before = '', ...others } = preferences.values.begunPuzzles;
  if (moves !== before)
    preferences.change({ begunPuzzles: moves ? { ...others, [deal]: moves } : others });
}
