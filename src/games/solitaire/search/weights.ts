import { FULL_STOCK } from './stock.ts';

/** A term's weight while the stock is full, and once it is spent. In between, the two blend. */
export type Weight = readonly [early: number, late: number];

/** The blend, not divided by the size of the stock so that it stays whole. */
export const weigh = (weight: Weight, left: number): number =>
  weight[0] * left + weight[1] * (FULL_STOCK - left);

// A position's cost is the sum of these terms, and lower is better. The weights were fitted
// together, and terms overlap, so one weight alone says little. Changing any of them changes which
// deals the hint wins: the list of winnable deals must then be made again.

/** For the solver, which sees the stock. */
export const SEEING = {
  /** Each waste card. */
  wasteCard: [-590, -300],
  /** Its lowness, from 0 for a King to 1 for an Ace, squared. */
  lowCard: [130, 20],
  /** How far it outranks the lowest card of its suit under it, as a share of a King. */
  buriesSuit: [840, 760],
  /** Each card of its rank under it. */
  buriesTwin: [-80, 110],
  /** How much of the stock sooner some card under it can go home. */
  buriesSooner: [520, 30],
  /** It lies on the rank below, so the two come off as a run. */
  inSequence: [-310, -50],
  /** Each 13 cards that it and the cards under it keep from going home. */
  strands: [560, 300],
  /** Each pile past the third that those cards need when it leaves. */
  crowds: [120, 60],
  /** Each pile that they need at the tightest place in the waste. */
  worstCrowd: [330, 500],
  /** Each card in the cross that waits for one in the waste. */
  strandedNow: [220, -80],
  /** Each card home. */
  home: [-740, -120],
  /** The squares of the corners' counts, over 13. */
  homeSquared: [650, -220],
  /** Each pile in use. */
  pile: [200, -340],
  /** Its bottom rank, as a share of a King. */
  highBase: [1360, 700],
  /** That card is a King. */
  kingBase: [-940, -820],
  /** Each King on an Ace. */
  kingOnAce: [2600, 2600],
  /** All five piles are in use. */
  noSpace: [-190, 290],
  /** Each top card that repeats the rank of another. */
  sameTop: [50, -10],
  /** The prospect of turning a card that builds. */
  prospect: [-480, 0],
} as const;

export type Weights = Record<keyof typeof SEEING, Weight>;

/** For the best guess, which does not. */
export const FAIR: Weights = {
  wasteCard: [-260, -190],
  lowCard: [800, 190],
  buriesSuit: [70, 310],
  buriesTwin: [190, 80],
  buriesSooner: [0, 0],
  inSequence: [-90, -70],
  strands: [190, 10],
  crowds: [30, 100],
  worstCrowd: [230, 290],
  strandedNow: [90, 150],
  home: [-70, 0],
  homeSquared: [80, 30],
  pile: [20, -110],
  highBase: [750, 590],
  kingBase: [30, -340],
  kingOnAce: [2600, 2600],
  noSpace: [300, -20],
  sameTop: [230, 40],
  prospect: [-690, -390],
};

/** Added to the cost to order the queues. */
export interface QueueOrder {
  /** Each doubling of the positions seen with this stock, waste and corners. */
  readonly situation: number;
  /** Each doubling of those seen with this waste. */
  readonly waste: number;
  /** Each card laid on the cross on the way, which keeps lines short. */
  readonly laid: number;
}

const order = (situation: number, waste: number, laid: number): QueueOrder => ({
  situation: situation * FULL_STOCK,
  waste: waste * FULL_STOCK,
  laid: laid * FULL_STOCK,
});

export const QUEUE_ORDERS = {
  usual: order(150, 130, 70),
  fair: order(150, 130, 0),
  /** For the second search, for a shorter line. */
  brief: order(150, 130, 210),
  /** A hard position is won by a long way round, if at all. */
  deep: order(100, 100, 0),
};
