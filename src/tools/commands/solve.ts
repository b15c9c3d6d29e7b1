import { startSolitaire } from '../../games/solitaire/rules/rules.ts';
import { HINT_STATES } from '../../games/solitaire/search/solver.ts';
import { allowWords, parseCount, parseDeals, runCommand, userPath } from '../terminal/arguments.ts';
import { median, percent, printLine, withProgress } from '../terminal/output.ts';
import { readPositions, solveChecked, type Game } from '../players/solitaire.ts';

const USAGE = 'npm run -s solve -- (DEALS | --positions FILE) [--states N]';
/** About two gigabytes. */
const MOST_STATES = 20_000_000;

await runCommand(USAGE, ['positions', 'states'], async ({ words, options }) => {
  allowWords(words, options.positions === undefined ? 1 : 0);
  const budget = parseCount('states', options.states ?? `${HINT_STATES}`, MOST_STATES);
  const starts: { deal: number; game?: Game }[] =
    options.positions === undefined
      ? parseDeals(words[0]).map((deal) => ({ deal }))
      : readPositions(userPath(options.positions));

  const counts = { won: 0, lost: 0, unknown: 0 };
  const times: number[] = [];
  for (const { deal, game = startSolitaire(deal) } of withProgress(starts)) {
    const { verdict, states, ms, moves } = solveChecked(game, budget);
    await printLine(deal, verdict, states, ms.toFixed(1), ...(verdict === 'won' ? moves : []));
    counts[verdict]++;
    times.push(ms);
  }
  console.error(
    `Won ${counts.won} of ${starts.length} (${percent(counts.won, starts.length)}), ` +
      `lost ${counts.lost}, unknown ${counts.unknown} at ${budget} states; ` +
      `median ${median(times).toFixed(1)} ms.`,
  );
});
