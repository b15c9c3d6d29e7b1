import type { Move } from '../../../core/rules.ts';

export type Verdict = 'won' | 'lost' | 'unknown';

export interface Solution {
  /** `lost` is a proof; a search that runs out of budget says `unknown`. */
  readonly verdict: Verdict;
  /**
   * The line to a win. Otherwise a best guess that ends with a move that cannot be taken back, so
   * that following guesses never loops; it is empty only if no such move is in reach.
   */
  readonly moves: Move[];
  /** How many positions were stored to reach the verdict. */
  readonly states: number;
}
