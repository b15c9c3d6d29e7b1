import { complete } from '../../core/task.ts';
import {
  findingOf,
  isSettled,
  startReview,
} from '../../games/solitaire/features/review/findings.ts';
import { advanceReview } from '../../games/solitaire/features/review/review.ts';
import { isWon } from '../../games/solitaire/rules/rules.ts';
import { PLAYERS, type Game } from '../players/solitaire.ts';
import { UsageError, allowWords, parseCount, runCommand } from '../terminal/arguments.ts';
import { Progress, cpuMs, median, share } from '../terminal/output.ts';

const USAGE = 'npm run -s bench:review -- [fair | tidy | plain] [--games N]';
const GAMES = 200;
const MOST_GAMES = 100_000;

function measure(deal: number, game: Game) {
  const started = cpuMs();
  let review = startReview(deal, game.moves);
  let firstMs: number | undefined;
  while (!review.done) {
    review = complete(advanceReview(review));
    if (isSettled(review)) firstMs ??= cpuMs() - started;
  }
  const neverWinnable = review.firstLost === 0;
  return { ...findingOf(review), neverWinnable, firstMs: firstMs ?? 0, wholeMs: cpuMs() - started };
}

const spread = (times: number[]): string =>
  `median ${median(times).toFixed(0)} ms, most ${Math.max(...times).toFixed(0)} ms`;

// Reviews a player's first lost games, from deal 1 on.
await runCommand(USAGE, ['games'], ({ words, options }) => {
  allowWords(words, 1);
  const [name = 'fair'] = words;
  const player = Object.entries(PLAYERS).find(([known]) => known === name)?.[1];
  if (!player) throw new UsageError('The players are fair, tidy and plain.');
  const games = parseCount('games', options.games ?? `${GAMES}`, MOST_GAMES);
  const progress = new Progress(games);
  const reviews: ReturnType<typeof measure>[] = [];
  for (let deal = 1; reviews.length < games; deal++) {
    const game = player(deal);
    if (isWon(game.state)) continue;
    reviews.push(measure(deal, game));
    progress.advance();
  }
  progress.finish();
  const lines = [
    `Reviews of ${games} games that the ${name} player lost`,
    `certain ${share(reviews, ({ certain }) => certain)}`,
    `never winnable ${share(reviews, ({ neverWinnable }) => neverWinnable)}`,
    ...['mistake', 'luck', 'unknown'].map(
      (kind) =>
        `certain, cause ${kind} ${share(reviews, ({ certain, cause }) => certain && cause === kind)}`,
    ),
    `first result: ${spread(reviews.map(({ firstMs }) => firstMs))}`,
    `whole review: ${spread(reviews.map(({ wholeMs }) => wholeMs))}`,
  ];
  console.log(lines.join('\n  '));
});
