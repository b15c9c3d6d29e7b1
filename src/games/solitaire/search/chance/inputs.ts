import { DECK_SIZE, KING, RANKS, SUITS, rankOf, suitOf } from '../../../../core/cards.ts';
import type { Pile } from '../../../../core/rules.ts';
import { homeOf } from '../corners.ts';
import { PILES, lowestRank, pilesNeeded, sizeOf, strandedBy } from '../crowding.ts';
import { EMPTY } from '../stacks.ts';
import { FULL_STOCK } from '../stock.ts';
import { findUnseen, type OpenCards } from './open-cards.ts';

// The model's inputs are facts that hold or do not, and are the same for every suit. They come in
// tables, with one input for each combination of a few small numbers. A card is "stranded" while a
// lower card of its suit is in the waste. After any change here the model must be trained again.

/** Input 0 is no fact. It pads a list. */
let inputCount = 1;

/** Numbers a table's inputs. A value beyond the table's size counts as its last. */
class Table {
  private readonly first = inputCount;

  constructor(
    private readonly rows: number,
    private readonly columns = 1,
    private readonly layers = 1,
  ) {
    inputCount += rows * columns * layers;
  }

  input(row: number, column = 0, layer = 0): number {
    const cell = Math.min(row, this.rows - 1) * this.columns + Math.min(column, this.columns - 1);
    return this.first + cell * this.layers + Math.min(layer, this.layers - 1);
  }
}

/** What a card in the cross waits for before it can go home. */
const [NOTHING, THE_CROSS, THE_STOCK, THE_WASTE, WAITS] = [0, 1, 2, 3, 4];
/** Where a corner's next card lies. From `IN_WASTE` on, the number also tells its depth. */
const [IN_STOCK, IN_CROSS, IN_WASTE] = [0, 1, 2];
/** Depths in the waste, coarser further down. */
const DEPTH_GROUPS = [0, 1, 2, 3, 3, 4, 4, 4, 5];
/** For each step up in rank from the card underneath: the same, one, two, another, one down. */
const STEP_GROUPS = [0, 1, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4];
const TOP_CARDS = 4;
const CARDS_PER_GROUP = 4;
const TENTHS = 10;

export const STOCK_SIZE = new Table(FULL_STOCK + 1);
const RANK_BY_COUNT_IN_STOCK = new Table(RANKS, SUITS + 1);
// For each card in the waste.
export const RANK_BY_LOWEST_BURIED = new Table(RANKS, RANKS);
const PILES_NEEDED_LATER_BY_NOW = new Table(10, 7);
const RANK_BY_STEP = new Table(RANKS, 5);
const RANK_BY_LOWER_IN_STOCK = new Table(RANKS, 4);
const BASES_BURIED_BY_IN_STOCK_BY_STRANDED = new Table(4, SUITS + 1, 2);
const LOWER_BURIED_BY_STRANDED_COUNT = new Table(11, 10);
// For the waste and the corners.
const WASTE_SIZE = new Table(28);
const DEPTH_BY_RANK_BY_GAP = new Table(TOP_CARDS, RANKS, 3);
const HEIGHT_BY_NEXT_CARD = new Table(RANKS + 1, IN_WASTE + 6);
const LOWEST_IN_WASTE_BY_DEPTH = new Table(RANKS, 6);
const MOST_PILES_LATER_BY_NOW = new Table(10, 7);
const MOST_PILES_BY_STOCK = new Table(10, 12);
// For the cross.
export const TOP_BY_LENGTH = new Table(RANKS, RANKS);
const STRANDED_BY_TOP_WAIT_BY_BASE_WAIT = new Table(5, WAITS, WAITS);
const NEXT_CARD_DEPTH = new Table(6);
const JOINING_LENGTH_BY_SPACES = new Table(6, 3);
const SPACES_BY_TOP_RANKS_BY_PLAYABLE = new Table(3, PILES + 1, 6);
const WASTE_DEPTH_BY_BASE_DEPTH_BY_SPACES = new Table(2, 5, 3);

export const INPUT_COUNT = inputCount;
const MOST_AT_ONCE = 400;

const RANK = Int8Array.from({ length: DECK_SIZE }, (_, card) => rankOf(card));
const SUIT = Int8Array.from({ length: DECK_SIZE }, (_, card) => suitOf(card));
const depthGroup = (depth: number): number =>
  DEPTH_GROUPS[Math.min(depth, DEPTH_GROUPS.length - 1)];

/** Piles as linked lists: a pile is a top card on a shorter pile, down to `EMPTY`. */
export interface LinkedPiles {
  readonly top: Int8Array;
  readonly under: Int16Array;
}

/**
 * Lists the inputs of the positions within one turn. It does so part by part, since most of those
 * positions share their stock, their waste and their corners.
 */
export class Inputs {
  readonly list = new Int32Array(MOST_AT_ONCE);
  size = 0;
  /** How many cards are in the stock. */
  left = 0;
  private waste: Pile = [];
  private readonly stock = new Int32Array(SUITS);
  private readonly inStock = new Int32Array(RANKS);
  /** By the size of the waste: its ranks in each suit, and the most piles that it needs. */
  private readonly buried = new Int32Array((FULL_STOCK + 1) * SUITS);
  private readonly mostLater = new Int32Array(FULL_STOCK + 1);
  private readonly mostNow = new Int32Array(FULL_STOCK + 1);
  private readonly placeInWaste = new Int8Array(DECK_SIZE);
  private readonly hidden = new Int32Array(SUITS);
  private readonly lowestInStock = new Int32Array(SUITS);
  private readonly lowestInWaste = new Int32Array(SUITS);
  private readonly shallowest = new Int32Array(RANKS);
  private readonly baseRanks = new Int32Array(PILES);
  private readonly lengths = new Int32Array(PILES);

  /** Begins a turn. */
  addStock(open: OpenCards): void {
    const { stock } = this;
    this.waste = open.waste;
    findUnseen(open, stock);
    this.left = 0;
    for (let rank = 0; rank < RANKS; rank++) {
      let count = 0;
      for (let suit = 0; suit < SUITS; suit++) count += (stock[suit] >> rank) & 1;
      this.inStock[rank] = count;
      this.left += count;
      this.add(RANK_BY_COUNT_IN_STOCK.input(rank, count));
    }
    for (let suit = 0; suit < SUITS; suit++) this.lowestInStock[suit] = lowestRank(stock[suit]);
    this.add(STOCK_SIZE.input(this.left));
  }

  /** To be called for each of the waste's cards, from the bottom up. */
  addWasteCard(place: number): void {
    const { buried, hidden, stock, waste } = this;
    const card = waste[place];
    const rank = RANK[card];
    const base = (rank + 1) % RANKS;
    const below = (1 << rank) - 1;
    let lower = 0;
    let bases = 0;
    let stranded = 0;
    for (let suit = 0; suit < SUITS; suit++) {
      const ranks = buried[place * SUITS + suit] | (suit === SUIT[card] ? 1 << rank : 0);
      hidden[suit] = buried[(place + 1) * SUITS + suit] = ranks;
      lower += sizeOf(ranks & below);
      bases += (ranks >> base) & 1;
      stranded += sizeOf(strandedBy(ranks));
    }
    const lowest = lowestRank(hidden[SUIT[card]]);
    const later = pilesNeeded(hidden, card);
    for (let suit = 0; suit < SUITS; suit++) hidden[suit] |= stock[suit];
    const now = pilesNeeded(hidden, card);
    this.mostLater[place + 1] = Math.max(later, this.mostLater[place]);
    this.mostNow[place + 1] = Math.max(now, this.mostNow[place]);
    this.placeInWaste[card] = place;

    this.add(RANK_BY_LOWEST_BURIED.input(rank, lowest));
    this.add(PILES_NEEDED_LATER_BY_NOW.input(later, now));
    this.add(RANK_BY_LOWER_IN_STOCK.input(rank, sizeOf(stock[SUIT[card]] & below)));
    this.add(BASES_BURIED_BY_IN_STOCK_BY_STRANDED.input(bases, this.inStock[base], rank - lowest));
    this.add(LOWER_BURIED_BY_STRANDED_COUNT.input(lower, Math.floor(stranded / CARDS_PER_GROUP)));
    if (!place) return;
    this.add(
      RANK_BY_STEP.input(rank, STEP_GROUPS[(rank + RANKS - RANK[waste[place - 1]]) % RANKS]),
    );
  }

  /** For the corners, and what is left of the waste. */
  addSituation(wasteSize: number, corners: number): void {
    const depthOf = (suit: number, rank: number): number =>
      depthGroup(wasteSize - 1 - this.placeInWaste[suit * RANKS + rank]);
    for (let depth = 0; depth < Math.min(TOP_CARDS, wasteSize); depth++) {
      const card = this.waste[wasteSize - 1 - depth];
      const gap = RANK[card] - homeOf(corners, SUIT[card]);
      this.add(DEPTH_BY_RANK_BY_GAP.input(depth, RANK[card], gap));
    }
    for (let suit = 0; suit < SUITS; suit++) {
      const height = homeOf(corners, suit);
      const lowest = lowestRank(this.buried[wasteSize * SUITS + suit]);
      let next = this.lowestInStock[suit] === height ? IN_STOCK : IN_CROSS;
      if (lowest < RANKS) {
        if (lowest === height) next = IN_WASTE + depthOf(suit, lowest);
        this.add(LOWEST_IN_WASTE_BY_DEPTH.input(lowest, depthOf(suit, lowest)));
      }
      this.add(HEIGHT_BY_NEXT_CARD.input(height, next));
    }
    const later = this.mostLater[wasteSize];
    this.add(WASTE_SIZE.input(wasteSize));
    this.add(MOST_PILES_LATER_BY_NOW.input(later, this.mostNow[wasteSize]));
    this.add(MOST_PILES_BY_STOCK.input(later, Math.floor(this.left / CARDS_PER_GROUP)));
  }

  addCross(piles: LinkedPiles, cross: Int32Array, wasteSize: number, corners: number): void {
    const { shallowest, baseRanks, lengths } = this;
    for (let suit = 0; suit < SUITS; suit++) {
      this.lowestInWaste[suit] = lowestRank(this.buried[wasteSize * SUITS + suit]);
    }
    for (let rank = 0; rank < RANKS; rank++) shallowest[rank] = DECK_SIZE;
    let spaces = 0;
    let topRanks = 0;
    for (let place = 0; place < PILES; place++) {
      if (cross[place] === EMPTY) spaces++;
      else topRanks |= 1 << this.addPile(piles, cross[place], place, corners);
    }
    for (let place = 0; place < PILES; place++) {
      // A King joins only an Ace, which is nothing to hope for.
      if (cross[place] === EMPTY || baseRanks[place] === KING) continue;
      if (!shallowest[baseRanks[place] + 1]) {
        this.add(JOINING_LENGTH_BY_SPACES.input(lengths[place] - 1, spaces));
      }
    }
    let playable = 0;
    for (let ranks = topRanks >> 1; ranks; ranks &= ranks - 1) {
      playable += this.inStock[lowestRank(ranks)];
    }
    const share = Math.floor((playable * TENTHS) / this.left);
    this.add(SPACES_BY_TOP_RANKS_BY_PLAYABLE.input(spaces, sizeOf(topRanks), share));
    for (let depth = 0; depth < Math.min(2, wasteSize); depth++) {
      const base = (RANK[this.waste[wasteSize - 1 - depth]] + 1) % RANKS;
      this.add(WASTE_DEPTH_BY_BASE_DEPTH_BY_SPACES.input(depth, shallowest[base], spaces));
    }
  }

  /** Returns the rank of its top card. */
  private addPile(piles: LinkedPiles, pile: number, place: number, corners: number): number {
    const topRank = RANK[piles.top[pile]];
    let length = 0;
    let stranded = 0;
    let topWait = NOTHING;
    let wait = NOTHING;
    let rank = topRank;
    for (; pile !== EMPTY; pile = piles.under[pile], length++) {
      const suit = SUIT[piles.top[pile]];
      rank = RANK[piles.top[pile]];
      if (rank > this.lowestInWaste[suit]) wait = THE_WASTE;
      else if (rank > this.lowestInStock[suit]) wait = THE_STOCK;
      else wait = rank > homeOf(corners, suit) ? THE_CROSS : NOTHING;
      if (wait === THE_WASTE) stranded++;
      if (wait === NOTHING) this.add(NEXT_CARD_DEPTH.input(length));
      if (!length) topWait = wait;
      if (length < this.shallowest[rank]) this.shallowest[rank] = length;
    }
    this.baseRanks[place] = rank;
    this.lengths[place] = length;
    this.add(TOP_BY_LENGTH.input(topRank, length - 1));
    this.add(STRANDED_BY_TOP_WAIT_BY_BASE_WAIT.input(stranded, topWait, wait));
    return topRank;
  }

  private add(input: number): void {
    this.list[this.size++] = input;
  }
}
