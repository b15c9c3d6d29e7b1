import { FULL_STOCK } from '../stock.ts';
import type { Inputs } from './inputs.ts';

// A small neural network, in whole numbers so that every device gets the same answer. Each input
// that holds adds its row of weights to some sums. The positive sums, weighted, make the score.

export const UNITS = 32;
/** A row has a weight for each unit, and two that count directly: early in the game, and late. */
export const ROW_LENGTH = UNITS + 2;
/** A weight is stored as this many times its value. */
export const WEIGHT_SCALE = 128;
/** A score is this many times the logarithm of the odds of winning. */
const SCORE_SCALE = 1024;

export interface ModelWeights {
  /** One for each input. */
  readonly rows: readonly (readonly number[])[];
  /** Each unit's weight while the stock is full, and once it is spent. In between, the two blend. */
  readonly early: readonly number[];
  readonly late: readonly number[];
  /** A last correction: the odds' logarithm is multiplied by the one, and the other is added. */
  readonly slope: number;
  readonly shift: number;
}

/** Two sums share a 32-bit word, which halves the time spent on adding. */
const HALF_WORD = 16;
export const WORDS = ROW_LENGTH / 2;
const ROWS_AT_ONCE = 4;
const SCORE_DIVISOR = (WEIGHT_SCALE * WEIGHT_SCALE * FULL_STOCK) / SCORE_SCALE;
const SQUARINGS = 16;
export const CHANCE_STEPS = 10_000;

export class Model {
  private readonly words: Int32Array;
  /** For each size of the stock, the weight of each unit. */
  private readonly outputs = new Int32Array((FULL_STOCK + 1) * UNITS);

  private readonly slope: number;
  private readonly shift: number;

  constructor({ rows, early, late, slope, shift }: ModelWeights) {
    this.slope = slope;
    this.shift = shift;
    this.words = new Int32Array(rows.length * WORDS);
    rows.forEach((row, input) => {
      for (let word = 0; word < WORDS; word++) {
        this.words[input * WORDS + word] = row[2 * word] + (row[2 * word + 1] << HALF_WORD);
      }
    });
    for (let left = 0; left <= FULL_STOCK; left++) {
      for (let unit = 0; unit < UNITS; unit++) {
        this.outputs[left * UNITS + unit] = early[unit] * left + late[unit] * (FULL_STOCK - left);
      }
    }
  }

  /** Adds the listed inputs to the sums at `from`, puts the result at `to`, and clears the list. */
  add(inputs: Inputs, sums: Int32Array, from: number, to: number): void {
    const { words } = this;
    const { list } = inputs;
    let { size } = inputs;
    while (size % ROWS_AT_ONCE) list[size++] = 0;
    for (let next = 0; next < size; next += ROWS_AT_ONCE, from = to) {
      const a = list[next] * WORDS;
      const b = list[next + 1] * WORDS;
      const c = list[next + 2] * WORDS;
      const d = list[next + 3] * WORDS;
      for (let word = 0; word < WORDS; word++) {
        const added = words[a + word] + words[b + word] + words[c + word] + words[d + word];
        sums[to + word] = sums[from + word] + added;
      }
    }
    inputs.size = 0;
  }

  score(sums: Int32Array, at: number, left: number): number {
    const { outputs } = this;
    let total = 0;
    for (let word = 0; word < WORDS; word++) {
      const low = (sums[at + word] << HALF_WORD) >> HALF_WORD;
      const high = (sums[at + word] - low) >> HALF_WORD;
      if (word < UNITS / 2) {
        const unit = left * UNITS + 2 * word;
        total += positive(low) * outputs[unit] + positive(high) * outputs[unit + 1];
      } else {
        total += (low * left + high * (FULL_STOCK - left)) * WEIGHT_SCALE;
      }
    }
    return (total / SCORE_DIVISOR) | 0;
  }

  /** From 0 to 1. `Math.exp` may differ between browsers, which multiplying and dividing never do. */
  chance(score: number): number {
    const corrected = (score * this.slope + this.shift * SCORE_SCALE) / WEIGHT_SCALE;
    let oddsAgainst = 1 - corrected / SCORE_SCALE / (1 << SQUARINGS);
    for (let count = 0; count < SQUARINGS; count++) oddsAgainst *= oddsAgainst;
    return Math.round(CHANCE_STEPS / (1 + oddsAgainst)) / CHANCE_STEPS;
  }
}

/** The number, or 0 if it is negative. A branch here would be mispredicted half of the time. */
const positive = (value: number): number => value & ~(value >> 31);
