import { RANKS, SUITS, rankOf, suitOf, type Card } from '../../../core/cards.ts';
import { homeOf } from './corners.ts';
import { ALL_RANKS, PILES, lowestRank } from './crowding.ts';
import type { Situations } from './situations.ts';
import { EMPTY, type Piles } from './stacks.ts';

const rankAbove = (rank: number): number => 1 << ((rank + 1) % RANKS);

/**
 * Estimates which cards could be uncovered by moves from the cross alone. It errs on the hopeful
 * side, by pretending that any card which can move simply vanishes. So if it finds no place for a
 * card, there really is none.
 */
export class Reach {
  /** The ranks that might be built on, as a mask. */
  private bases = 0;
  /** For each suit, the ranks that are home or might be uncovered, as a mask. */
  private readonly uncovered = new Int32Array(SUITS);
  /** What is left of each pile. */
  private readonly rest = new Int32Array(PILES);

  constructor(
    private readonly piles: Piles,
    private readonly situations: Situations,
    private readonly ranksOnly: boolean,
  ) {}

  survey(cross: Int32Array, situation: number): void {
    const { piles, rest, uncovered } = this;
    const corners = this.situations.corners(situation);
    for (let suit = 0; suit < SUITS; suit++) uncovered[suit] = (1 << homeOf(corners, suit)) - 1;
    this.bases = 0;
    for (let place = 0; place < PILES; place++) {
      rest[place] = cross[place];
      if (!this.uncover(rest[place], situation)) return;
    }
    for (let place = 0; place < PILES; place++) {
      if (!this.mightMove(piles.top(rest[place]))) continue;
      rest[place] = piles.under(rest[place]);
      if (!this.uncover(rest[place], situation)) return;
      place = -1;
    }
  }

  /** Whether a card from the waste might find a place. */
  mightTake(card: Card): boolean {
    const rank = rankOf(card);
    return (this.bases & rankAbove(rank)) > 0 || this.nextHome(suitOf(card)) === rank;
  }

  private nextHome(suit: number): number {
    return lowestRank(~this.uncovered[suit]);
  }

  private mightMove(card: Card): boolean {
    const rank = rankOf(card);
    if (this.bases & rankAbove(rank)) return true;
    const last = this.ranksOnly ? SUITS - 1 : suitOf(card);
    for (let suit = suitOf(card); suit <= last; suit++) if (this.nextHome(suit) > rank) return true;
    return false;
  }

  /** Notes a pile's top card. Returns false for a space, which takes anything and ends the survey. */
  private uncover(pile: number, situation: number): boolean {
    if (pile === EMPTY) {
      this.bases = ALL_RANKS;
      return false;
    }
    const card = this.piles.top(pile);
    const rank = 1 << rankOf(card);
    const last = this.ranksOnly ? SUITS - 1 : suitOf(card);
    this.bases |= rank;
    for (let suit = suitOf(card); suit <= last; suit++) {
      this.uncovered[suit] |= rank & ~this.situations.hiddenRanks(situation, suit);
    }
    return true;
  }
}
