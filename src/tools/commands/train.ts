import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LAST_DEAL, seededRandom, shuffled, type Random } from '../../core/shuffle.ts';
import {
  Arrangements,
  FAIR_ARRANGEMENTS,
} from '../../games/solitaire/search/chance/arrangements.ts';
import { Model } from '../../games/solitaire/search/chance/model.ts';
import { allowWords, parseCount, runCommand, userPath } from '../terminal/arguments.ts';
import { cpuMs, percent } from '../terminal/output.ts';
import { calibrated } from '../training/calibration.ts';
import { firstWeights, learn, rounded } from '../training/learner.ts';
import { selfPlay } from '../training/self-play.ts';

const USAGE = 'npm run -s train -- [--rounds N] [--seed N] [--weights FILE] [--cache FOLDER]';
const WEIGHTS = 'src/games/solitaire/search/chance/weights.json';
const ROUNDS = 1800;
const MOST_ROUNDS = 100_000;
const GAMES_PER_ROUND = 100;
/** After the last round, this many more games for each round are played to calibrate the model. */
const CALIBRATING_GAMES = 4;
const ROUNDS_PER_SAVE = 50;
/** Lower deals are never trained on, so they are fit for measuring. */
const FIRST_DEAL = 100_000;
const FIRST_RATE = 0.002;
const LAST_RATE = 0.00005;
/** Most rounds compare few arrangements, for speed. The last ones play as the fair player does. */
const QUICK_SHARE = 0.85;
const QUICK_ARRANGEMENTS = 80;

interface Checkpoint {
  readonly round: number;
  readonly weights: number[];
}

function write(file: string, data: unknown): void {
  writeFileSync(`${file}.new`, `${JSON.stringify(data)}\n`);
  renameSync(`${file}.new`, file);
}

const pickDeal = (random: Random): number =>
  FIRST_DEAL + Math.floor(random() * (LAST_DEAL - FIRST_DEAL));

/** Plays some games, and learns from them. Each round has its own seed, so a run can be resumed. */
function playRound(weights: Float32Array, progress: number, seed: number) {
  const random = seededRandom(seed);
  const arrangements = new Arrangements(new Model(rounded(weights)));
  const most = progress < QUICK_SHARE ? QUICK_ARRANGEMENTS : FAIR_ARRANGEMENTS;
  const games = Array.from({ length: GAMES_PER_ROUND }, () =>
    selfPlay(arrangements, pickDeal(random), most, random),
  );
  const examples = games.flatMap((game) => game.examples);
  const rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - progress) ** 2;
  const error = learn(weights, shuffled(examples, random), rate);
  return { error, results: games.flatMap(({ won }) => won ?? []) };
}

// Trains the model of the chance to win by self-play.
await runCommand(USAGE, ['rounds', 'seed', 'weights', 'cache'], ({ words, options }) => {
  allowWords(words, 0);
  const rounds = parseCount('rounds', options.rounds ?? `${ROUNDS}`, MOST_ROUNDS);
  const seed = parseCount('seed', options.seed ?? '1', MOST_ROUNDS);
  const cache = options.cache ? userPath(options.cache) : '.cache';
  const saved = join(cache, `training-${seed}-${rounds}.json`);
  mkdirSync(cache, { recursive: true });
  const start = existsSync(saved) && (JSON.parse(readFileSync(saved, 'utf8')) as Checkpoint);
  const weights = start ? Float32Array.from(start.weights) : firstWeights(seededRandom(seed));

  let recent: ReturnType<typeof playRound>[] = [];
  for (let round = start ? start.round : 0; round < rounds;) {
    recent.push(playRound(weights, round / rounds, seed * MOST_ROUNDS + round));
    if (++round % ROUNDS_PER_SAVE && round < rounds) continue;
    write(saved, { round, weights: [...weights] } satisfies Checkpoint);
    const results = recent.flatMap((one) => one.results);
    const won = percent(results.filter(Boolean).length, results.length);
    const error = recent.reduce((sum, one) => sum + one.error, 0) / recent.length;
    const time = `${Math.round(cpuMs() / 1000)} s`;
    console.error(`Round ${round} of ${rounds}: won ${won}, error ${error.toFixed(4)}, ${time}`);
    recent = [];
  }
  const file = options.weights ? userPath(options.weights) : WEIGHTS;
  const random = seededRandom(-seed);
  const deals = Array.from({ length: CALIBRATING_GAMES * rounds }, () => pickDeal(random));
  write(file, calibrated(rounded(weights), deals, random));
  console.error(`Wrote ${file}.`);
});
