import { KING, RANKS } from '../../core/cards.ts';
import type { Random } from '../../core/shuffle.ts';
import { INPUT_COUNT, RANK_BY_LOWEST_BURIED } from '../../games/solitaire/search/chance/inputs.ts';
import { STOCK_SIZE, TOP_BY_LENGTH } from '../../games/solitaire/search/chance/inputs.ts';
import { ROW_LENGTH, UNITS, WEIGHT_SCALE } from '../../games/solitaire/search/chance/model.ts';
import type { ModelWeights } from '../../games/solitaire/search/chance/model.ts';
import { FULL_STOCK } from '../../games/solitaire/search/stock.ts';
import type { Example } from './self-play.ts';

// All weights are in one array: the inputs' rows, and then the units' early and late weights.
const EARLY = INPUT_COUNT * ROW_LENGTH;
const LATE = EARLY + UNITS;
const WEIGHT_COUNT = LATE + UNITS;

const FIRST_SPREAD = 0.08;
const FIRST_OUTPUT = 0.25;
/** A rare input learns faster, up to the pace of one that holds in this share of the examples. */
const RAREST = 0.01;

/** Random weights, with just enough sense to win now and then: keep the waste and the cross small. */
export function firstWeights(random: Random): Float32Array {
  const weights = new Float32Array(WEIGHT_COUNT);
  const setDirect = (input: number, weight: number): void =>
    void weights.fill(weight, input * ROW_LENGTH + UNITS, (input + 1) * ROW_LENGTH);
  for (let input = 1; input < INPUT_COUNT; input++) {
    for (let unit = 0; unit < UNITS; unit++) {
      weights[input * ROW_LENGTH + unit] = (random() - 0.5) * FIRST_SPREAD;
    }
  }
  for (let unit = 0; unit < UNITS; unit++) {
    weights[EARLY + unit] = weights[LATE + unit] = unit % 2 ? FIRST_OUTPUT : -FIRST_OUTPUT;
  }
  for (let left = 0; left <= FULL_STOCK; left++) setDirect(STOCK_SIZE.input(left), 2.5);
  for (let rank = 0; rank < RANKS; rank++) {
    for (let other = 0; other < RANKS; other++) {
      setDirect(RANK_BY_LOWEST_BURIED.input(rank, other), -0.1 - 0.5 * (1 - rank / KING));
      setDirect(TOP_BY_LENGTH.input(rank, other), -0.3);
    }
  }
  return weights;
}

export function rounded(weights: Float32Array): ModelWeights {
  const part = (start: number, length: number): number[] =>
    Array.from(weights.subarray(start, start + length), (one) => Math.round(one * WEIGHT_SCALE));
  return {
    rows: Array.from({ length: INPUT_COUNT }, (_, input) => part(input * ROW_LENGTH, ROW_LENGTH)),
    early: part(EARLY, UNITS),
    late: part(LATE, UNITS),
    slope: WEIGHT_SCALE,
    shift: 0,
  };
}

/** One step of gradient descent for each example. Returns the mean squared error before them. */
export function learn(weights: Float32Array, examples: readonly Example[], rate: number): number {
  const counts = new Float32Array(INPUT_COUNT);
  for (const { inputs } of examples) for (const input of inputs) counts[input]++;
  const rates = counts.map((count) => rate / Math.sqrt(count / examples.length + RAREST));
  const sums = new Float64Array(ROW_LENGTH);
  const slopes = new Float64Array(ROW_LENGTH);
  let squares = 0;
  for (const { inputs, left, target } of examples) {
    const early = left / FULL_STOCK;
    const late = 1 - early;
    sums.fill(0);
    for (let next = 0; next < inputs.length; next++) {
      const row = inputs[next] * ROW_LENGTH;
      for (let unit = 0; unit < ROW_LENGTH; unit++) sums[unit] += weights[row + unit];
    }
    slopes[UNITS] = early;
    slopes[UNITS + 1] = late;
    let score = 0;
    for (let unit = 0; unit < ROW_LENGTH; unit++) {
      if (unit < UNITS) {
        const output = weights[EARLY + unit] * early + weights[LATE + unit] * late;
        slopes[unit] = sums[unit] > 0 ? output : 0;
      }
      score += slopes[unit] * sums[unit];
    }
    const error = target - 1 / (1 + Math.exp(-score));
    squares += error * error;
    for (let unit = 0; unit < UNITS; unit++) {
      const step = rate * error * Math.max(0, sums[unit]);
      weights[EARLY + unit] += step * early;
      weights[LATE + unit] += step * late;
    }
    for (let next = 0; next < inputs.length; next++) {
      const row = inputs[next] * ROW_LENGTH;
      const step = rates[inputs[next]] * error;
      for (let unit = 0; unit < ROW_LENGTH; unit++) weights[row + unit] += step * slopes[unit];
    }
  }
  return squares / examples.length;
}
