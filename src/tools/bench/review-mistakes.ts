// Reviews a player's first lost games, and checks the mistakes by playing whole games both ways.
import { seededRandom, shuffled } from '../../core/shuffle.ts';
import { complete } from '../../core/task.ts';
import { chartGame } from '../../games/solitaire/features/review/chart.ts';
import { MISTAKES_SHOWN, type Mistake } from '../../games/solitaire/features/review/findings.ts';
import { trySuspects } from '../../games/solitaire/features/review/review.ts';
import { afterMoves } from '../../games/solitaire/features/review/trial.ts';
import { HABITS } from '../../games/solitaire/rules/habits.ts';
import { isWon } from '../../games/solitaire/rules/rules.ts';
import { FAIR_ARRANGEMENTS } from '../../games/solitaire/search/chance/arrangements.ts';
import { PLAYERS, type Game } from '../players/solitaire.ts';
import { cpuMs, median, share, withProgress } from '../terminal/output.ts';

export const REVIEWED: Record<string, (deal: number) => Game> = PLAYERS;

const SHUFFLES = 400;
/** The review's own shuffles have another seed. */
const SEED = 2;
/** The fair player, with a smaller budget for its endings. */
const WHOLE_GAMES = { arrangements: FAIR_ARRANGEMENTS, states: 10_000, turns: Infinity };
const FELT = 0.03;

function measure(deal: number, game: Game) {
  const started = cpuMs();
  const chart = complete(chartGame({ deal, moves: game.moves }));
  const graphMs = cpuMs() - started;
  const mistakes = complete(trySuspects(chart)).mistakes.slice(0, MISTAKES_SHOWN);
  return { game, mistakes, graphMs, mistakesMs: cpuMs() - started };
}

function costOf(game: Game, { index, better }: Mistake): number {
  const { state } = game.seek(index);
  const afterPlayed = afterMoves(state, [game.moves[index]], WHOLE_GAMES);
  const afterBetter = afterMoves(state, better, WHOLE_GAMES);
  const random = seededRandom(SEED + index);
  let gap = 0;
  for (let count = 0; count < SHUFFLES; count++) {
    const stock = shuffled(state.d, random);
    gap += afterBetter(stock) - afterPlayed(stock);
  }
  return gap / SHUFFLES;
}

const spread = (times: number[]): string =>
  `median ${median(times).toFixed(0)} ms, most ${Math.max(...times).toFixed(0)} ms`;
const meanPoints = (shares: number[]): string =>
  ((100 * shares.reduce((sum, one) => sum + one, 0)) / shares.length).toFixed(1);

export function measureReviews(name: string, games: number, checks: number): string[] {
  const lost: [deal: number, Game][] = [];
  for (let deal = 1; lost.length < games; deal++) {
    const game = REVIEWED[name](deal);
    if (!isWon(game.state)) lost.push([deal, game]);
  }
  const reviews = Array.from(withProgress(lost), ([deal, game]) => measure(deal, game));
  const found = reviews.flatMap(({ game, mistakes }) => mistakes.map((one) => ({ game, ...one })));
  // A mistake in the ending is proven, and would flatter the figures.
  const estimated = found.filter(({ habit }) => habit !== 'ending');
  const sample = shuffled(estimated, seededRandom(SEED)).slice(0, checks);
  const costs = Array.from(withProgress(sample), (mistake) => costOf(mistake.game, mistake));
  const habits = HABITS.map(
    (habit) => `${habit} ${found.filter((one) => one.habit === habit).length}`,
  );
  const checked = [
    `cost 3 points or more on ${SHUFFLES} fresh shuffles: ${share(costs, (cost) => cost >= FELT)}`,
    `were gains: ${share(costs, (cost) => cost < 0)}`,
    `mean points: said ${meanPoints(sample.map(({ drop }) => drop))}, cost ${meanPoints(costs)}`,
  ];
  return [
    `Reviews of ${games} games that the ${name} player lost`,
    `with a mistake: ${share(reviews, ({ mistakes }) => mistakes.length)}`,
    `${found.length} mistakes: ${habits.join(', ')}`,
    ...(costs.length ? checked : []),
    `graph: ${spread(reviews.map(({ graphMs }) => graphMs))}`,
    `graph and mistakes: ${spread(reviews.map(({ mistakesMs }) => mistakesMs))}`,
  ];
}
