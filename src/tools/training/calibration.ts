// Learning from its own estimates leaves the model a little too timid. This corrects that against
// whole games, and changes none of the fair player's moves.
import type { Random } from '../../core/shuffle.ts';
import { complete } from '../../core/task.ts';
import { dealSolitaire } from '../../games/solitaire/rules/rules.ts';
import { KNOWN_STOCK } from '../../games/solitaire/rules/view.ts';
import {
  Arrangements,
  FAIR_ARRANGEMENTS,
} from '../../games/solitaire/search/chance/arrangements.ts';
import {
  Model,
  WEIGHT_SCALE,
  type ModelWeights,
} from '../../games/solitaire/search/chance/model.ts';
import {
  openCardsOf,
  stateOf,
  withTurned,
} from '../../games/solitaire/search/chance/open-cards.ts';
import { decide } from '../../games/solitaire/search/solver.ts';
import { playTidily } from './self-play.ts';

const ENDING_STATES = 30_000;
/** Half of the games begin with up to this many turns of the tidy player's. */
const MOST_TIDY_TURNS = 25;
const NEWTON_STEPS = 8;

type Forecast = readonly [logOdds: number, won: number];

function forecastsOf(search: Arrangements, deal: number, random: Random): Forecast[] {
  const start = dealSolitaire(deal);
  const tidyTurns = (2 * random() - 1) * MOST_TIDY_TURNS;
  const chances: number[] = [];
  let open = openCardsOf(start);
  for (let left = start.d.length; left > KNOWN_STOCK; left--) {
    if (start.d.length - left < tidyTurns) open = playTidily(open, start.d.slice(0, left));
    else {
      chances.push(search.search(open, FAIR_ARRANGEMENTS));
      open = search.cards(search.best);
    }
    open = withTurned(open, start.d[left - 1]);
  }
  const ending = stateOf(open, start.d.slice(0, KNOWN_STOCK));
  const won = Number(complete(decide(ending, ENDING_STATES)).verdict === 'won');
  return chances
    .filter((chance) => chance > 0 && chance < 1)
    .map((chance) => [Math.log(chance / (1 - chance)), won]);
}

/** Fits the slope and the shift to these deals, by logistic regression. */
export function calibrated(
  weights: ModelWeights,
  deals: readonly number[],
  random: Random,
): ModelWeights {
  const search = new Arrangements(new Model(weights));
  const forecasts = deals.flatMap((deal) => forecastsOf(search, deal, random));
  let [slope, shift] = [1, 0];
  for (let step = 0; step < NEWTON_STEPS; step++) {
    // The gradient by the slope and by the shift, and the three second derivatives.
    let [bySlope, byShift, xx, x1, ones] = [0, 0, 0, 0, 0];
    for (const [x, won] of forecasts) {
      const chance = 1 / (1 + Math.exp(-slope * x - shift));
      const variance = chance * (1 - chance);
      bySlope += (won - chance) * x;
      byShift += won - chance;
      xx += variance * x * x;
      x1 += variance * x;
      ones += variance;
    }
    const determinant = xx * ones - x1 * x1;
    slope += (ones * bySlope - x1 * byShift) / determinant;
    shift += (xx * byShift - x1 * bySlope) / determinant;
  }
  return {
    ...weights,
    slope: Math.round(slope * WEIGHT_SCALE),
    shift: Math.round(shift * WEIGHT_SCALE),
  };
}
