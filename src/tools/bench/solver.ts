import { cpus, loadavg } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { DRAW } from '../../core/rules.ts';
import { CROSS, dealSolitaire, isWon, startSolitaire } from '../../games/solitaire/rules/rules.ts';
import { runFor } from '../../games/solitaire/rules/runs.ts';
import { HINT_STATES, solve } from '../../games/solitaire/search/solver.ts';
import { wayFor } from '../../games/solitaire/search/way.ts';
import { allowWords, parseDeals, runCommand } from '../terminal/arguments.ts';
import { depthFirst } from './depth-first.ts';
import { cpuMs, median, share, withProgress } from '../terminal/output.ts';
import { PLAYERS, solveChecked, type Game } from '../players/solitaire.ts';

const DEAL_STATES = 1_000_000;
const POSITION_STATES = 300_000;
const BASELINE_STATES = 100_000;
/** The baseline spends its whole budget on most deals, so it gets only the first few. */
const BASELINE_DEALS = 200;
const MEMORY_DEALS = 3;
/** The middle games are the plain player's, on deals that the search was not tuned on. */
const MIDDLE_DEALS = '5001-5300';
const MIDDLE_TURNS = [10, 20, 30, 40];
const RUN_DEALS = '1-12';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function timeEach<Item, Result>(items: readonly Item[], work: (item: Item) => Result) {
  const times: number[] = [];
  const results = Array.from(withProgress(items), (item) => {
    const started = cpuMs();
    const result = work(item);
    times.push(cpuMs() - started);
    return result;
  });
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const [middle, average, most] = [median(times), mean, Math.max(...times)].map((ms) =>
    ms.toFixed(1),
  );
  return { results, time: `median ${middle} ms, mean ${average} ms, most ${most} ms` };
}

/** Each stands just before a turn of the stock. */
function middleGames(deal: number): Game[] {
  const game = PLAYERS.plain(deal);
  const turns = game.moves.flatMap((move, index) => (move === DRAW ? [index] : []));
  return MIDDLE_TURNS.map((turned) => game.seek(turns[turned]));
}

function report(title: string, ...figures: string[]): void {
  console.log([title, ...figures].join('\n  '));
}

function bytesInUse(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function bytesWhenIdle(): Promise<number> {
  collectGarbage();
  // Buffers are freed on another thread.
  await new Promise((resolve) => setTimeout(resolve, 100));
  collectGarbage();
  return bytesInUse();
}

/** Looks at every pause of a hint, so the peak includes garbage that is yet to be collected. */
async function measureHints(deals: readonly number[]): Promise<void> {
  const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
  const idle = await bytesWhenIdle();
  const slices: number[] = [];
  let peak = 0;
  let kept = 0;
  for (const deal of deals) {
    let started = cpuMs();
    for (const task = solve(dealSolitaire(deal)); !task.next().done; started = cpuMs()) {
      slices.push(cpuMs() - started);
      peak = Math.max(peak, bytesInUse() - idle);
    }
    kept = Math.max(kept, (await bytesWhenIdle()) - idle);
  }
  const total = slices.reduce((sum, time) => sum + time);
  report(
    `Hints that spend their ${HINT_STATES} states (deals ${deals.join(', ')})`,
    `memory: peak ${megabytes(peak)}, ${megabytes(kept)} kept when idle`,
    `${(total / deals.length).toFixed(0)} ms a hint`,
    `between pauses: median ${median(slices).toFixed(1)} ms, most ${Math.max(...slices).toFixed(1)} ms`,
  );
}

/** Drags each whole pile onto each other, at every move of the fair player's games. */
function measureRuns(): void {
  const states = parseDeals(RUN_DEALS).flatMap((deal) =>
    PLAYERS.fair(deal).steps.map(({ state }) => state),
  );
  const drags = states.flatMap((state) =>
    CROSS.flatMap((from) =>
      CROSS.flatMap((to) => runFor(state, from, to, state[from].length) ?? []),
    ).map((run) => ({ state, run })),
  );
  const { results, time } = timeEach(drags, ({ state, run }) => wayFor(state, run));
  report('Ways for a whole pile', `given up ${share(results, (way) => way === 'tooLong')}`, time);
}

await runCommand('npm run -s bench:solver -- [DEALS]', [], async ({ words }) => {
  allowWords(words, 1);
  const deals = parseDeals(words[0] ?? '1-2400');
  report(`${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0].toFixed(1)}`);

  const solved = timeEach(deals, (deal) => solveChecked(startSolitaire(deal), DEAL_STATES));
  const wins = solved.results.filter(({ verdict }) => verdict === 'won');
  report(
    `Solver at ${DEAL_STATES} states, each line replayed`,
    `won ${share(solved.results, ({ verdict }) => verdict === 'won')}`,
    `proven lost ${share(solved.results, ({ verdict }) => verdict === 'lost')}`,
    `undecided ${share(solved.results, ({ verdict }) => verdict === 'unknown')}`,
    `median win: ${median(wins.map(({ states }) => states))} states, ` +
      `${median(wins.map(({ moves }) => moves.length))} moves`,
    solved.time,
  );

  const few = deals.slice(0, BASELINE_DEALS);
  const baseline = timeEach(few, (deal) => depthFirst(deal, BASELINE_STATES));
  const guided = timeEach(few, (deal) => solveChecked(startSolitaire(deal), BASELINE_STATES));
  report(
    `Depth-first baseline and solver at ${BASELINE_STATES} states`,
    `depth-first: won ${share(baseline.results, Boolean)}, ${baseline.time}`,
    `solver: won ${share(guided.results, ({ verdict }) => verdict === 'won')}, ${guided.time}`,
  );

  const middle = timeEach(parseDeals(MIDDLE_DEALS).flatMap(middleGames), (game) =>
    solveChecked(game, POSITION_STATES),
  );
  report(
    `Middle games at ${POSITION_STATES} states`,
    `decided ${share(middle.results, ({ verdict }) => verdict !== 'unknown')}`,
    `proven lost ${share(middle.results, ({ verdict }) => verdict === 'lost')}`,
  );

  for (const [name, player] of Object.entries(PLAYERS)) {
    const { results, time } = timeEach(deals, (deal) => isWon(player(deal).state));
    report(`The ${name} player`, `won ${share(results, Boolean)}`, time);
  }

  measureRuns();

  const hard = deals.filter((_, index) => solved.results[index].states >= DEAL_STATES);
  if (hard.length) await measureHints(hard.slice(0, MEMORY_DEALS));
  else report('No memory figure: none of these deals uses up the budget.');
});
