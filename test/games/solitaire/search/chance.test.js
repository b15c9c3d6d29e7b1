import { describe, expect, it } from 'vitest';
import { seededRandom, shuffled } from '../../../../src/core/shuffle.ts';
import { complete } from '../../../../src/core/task.ts';
import { solitaire } from '../../../../src/entries/package/solitaire.ts';
import { isWon, stateAfter } from '../../../../src/games/solitaire/rules/rules.ts';
import { solitaireView } from '../../../../src/games/solitaire/rules/view.ts';
import { Arrangements } from '../../../../src/games/solitaire/search/chance/arrangements.ts';
import * as trained from '../../../../src/games/solitaire/search/chance/chance.ts';
import { INPUT_COUNT } from '../../../../src/games/solitaire/search/chance/inputs.ts';
import * as model from '../../../../src/games/solitaire/search/chance/model.ts';
import { openCardsOf } from '../../../../src/games/solitaire/search/chance/open-cards.ts';
import weights from '../../../../src/games/solitaire/search/chance/weights.json';
import { PLAYERS } from '../../../../src/tools/players/solitaire.ts';
import { firstWeights, learn, rounded } from '../../../../src/tools/training/learner.ts';
import { selfPlay } from '../../../../src/tools/training/self-play.ts';
import { middleGames, range } from '../../../support/search.js';
import { soaked } from '../../../support/soak.js';
import { NEARLY_WON, SLIPPED } from '../../../support/solitaire-games.js';

const chanceOf = (state) => complete(trained.chance(solitaireView(state)));
const HIDDEN = middleGames()
  .map(({ state }) => state)
  .filter(({ d }) => d.length > 1);

describe('the chance to win', () => {
  it('is the same in any order of the stock, and whatever was asked before', () => {
    const random = seededRandom(1);
    const before = HIDDEN.map(chanceOf);
    expect(new Set(before).size).toBeGreaterThan(50);
    for (const place of shuffled([...HIDDEN.keys()], random)) {
      const state = HIDDEN[place];
      expect(chanceOf({ ...state, d: shuffled(state.d, random) })).toBe(before[place]);
      expect(before[place] > 0 && before[place] < 1).toBe(true);
    }
  });

  it('is that of the position in which the fair player turns the stock', () => {
    for (const state of HIDDEN) {
      const { chance, moves } = trained.bestTurn(solitaireView(state));
      const turning = openCardsOf(moves.slice(0, -1).reduce(stateAfter, state));
      expect(trained.trainedSearch().chanceAsItLies(turning)).toBeCloseTo(chance, 3);
    }
  });

  it('is 1 or 0 with the stock spent', () => {
    const chances = [NEARLY_WON, SLIPPED].map(({ moves }) => solitaire(4).play(moves).chance());
    expect(chances).toEqual([1, 0]);
  });

  it('in the middle of a game, tells the fair player’s wins from its losses', () => {
    const games = range(1, soaked(60)).map((deal) => {
      const { steps, state } = PLAYERS.fair(deal);
      return { said: chanceOf(steps.find((step) => step.state.d.length === 15).state), state };
    });
    const mean = (some) => some.reduce((sum, { said }) => sum + said, 0) / some.length;
    const won = games.filter(({ state }) => isWon(state));
    expect(Math.abs(mean(games) - won.length / games.length)).toBeLessThan(0.12);
    expect(mean(won) - mean(games.filter((game) => !won.includes(game)))).toBeGreaterThan(0.25);
  });
});

describe('the model', () => {
  it('has a row of whole numbers for each input', () => {
    expect(weights.rows).toHaveLength(INPUT_COUNT);
    expect(new Set(weights.rows.map((row) => row.length))).toEqual(new Set([model.ROW_LENGTH]));
    expect([weights.rows.flat(), weights.early, weights.late].flat().every(Number.isInteger)).toBe(
      true,
    );
  });

  it('gives what the plain formula gives, though it packs its sums and adds them part by part', () => {
    const search = trained.trainedSearch();
    for (const state of HIDDEN) {
      const blend = (early, late) => late + ((early - late) * state.d.length) / 47;
      const inputs = [...search.inputsOf(openCardsOf(state))];
      const sums = range(0, model.ROW_LENGTH - 1).map(
        (unit) =>
          inputs.reduce((sum, input) => sum + weights.rows[input][unit], 0) / model.WEIGHT_SCALE,
      );
      const score = weights.early.reduce(
        (sum, early, unit) =>
          sum + (Math.max(0, sums[unit]) * blend(early, weights.late[unit])) / model.WEIGHT_SCALE,
        blend(...sums.slice(model.UNITS)),
      );
      const logOdds = (score * weights.slope + weights.shift) / model.WEIGHT_SCALE;
      expect(search.chanceAsItLies(openCardsOf(state))).toBeCloseTo(
        1 / (1 + Math.exp(-logOdds)),
        3,
      );
    }
  });

  it('learns from its own games, and the same from the same seed', () => {
    function train() {
      const random = seededRandom(1);
      const learnt = firstWeights(random);
      const search = new Arrangements(new model.Model(rounded(learnt)));
      const examples = range(1, 10).flatMap((deal) => selfPlay(search, deal, 20, random).examples);
      return range(1, 5).map(() => learn(learnt, examples, 0.001));
    }
    const errors = train();
    expect(errors.at(-1)).toBeLessThan(errors[0]);
    expect(train()).toEqual(errors);
  });
});
