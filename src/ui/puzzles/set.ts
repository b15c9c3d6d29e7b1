import type { Words } from '../../i18n/words.ts';
import type { SessionServices } from '../../play/session.ts';
import type { Presenter, PresenterServices } from '../presenter.ts';

export type PuzzlePresenter = Presenter & { readonly solved: boolean };

/** One game's puzzles, numbered from 1 in rising order. `Own` are that game's settings. */
export interface PuzzleSet<Own = unknown> {
  readonly count: number;
  /** A puzzle is known by its deal, so that progress outlasts a change of the list. */
  dealOf(number: number): number;
  heading(words: Words): string;
  about(words: Words): string;
  gradeOf(number: number, words: Words): string;
  /** Sets a puzzle up, with the moves that have been `played` in it. */
  present(
    number: number,
    played: string,
    forSession: SessionServices,
    forPresenter: PresenterServices<Own>,
  ): PuzzlePresenter;
}
