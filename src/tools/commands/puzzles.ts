import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { PUZZLE_COUNT, puzzleAt } from '../../games/solitaire/features/puzzles/puzzles.ts';
import { writePosition } from '../../games/solitaire/rules/position-code.ts';
import { findPuzzle, type Found } from '../players/puzzles.ts';
import { UsageError, allowWords, parseCount, parseDeals } from '../terminal/arguments.ts';
import { runCommand, userPath } from '../terminal/arguments.ts';
import { printLine, withProgress } from '../terminal/output.ts';

const USAGE = 'npm run -s puzzles -- [--find DEALS [--count N] [--list FILE]]';
const SHIPPED = fileURLToPath(
  new URL('../../games/solitaire/features/puzzles/list.json', import.meta.url),
);
const MOST_PUZZLES = 10_000;

/** So many of them, at even steps from the widest way to the narrowest. */
function spread(found: Found[], count: number): Found[] {
  const sorted = found.sort((one, other) => one.narrowness - other.narrowness);
  const step = (sorted.length - 1) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, place) => sorted[Math.round(place * step)]);
}

function find(deals: readonly number[], count: number, file: string): void {
  const found = Array.from(withProgress(deals), (deal) => findPuzzle(deal) ?? []).flat();
  console.error(`${found.length} of ${deals.length} deals have a puzzle.`);
  if (found.length < count) throw new UsageError(`That is fewer than ${count}. Name more deals.`);
  const entries = spread(found, count).map(
    ({ deal, game, narrowness }) => [writePosition(deal, game), +narrowness.toFixed(1)] as const,
  );
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(entries), undefined, 2)}\n`);
}

await runCommand(USAGE, ['find', 'count', 'list'], async ({ words, options }) => {
  allowWords(words, 0);
  if (options.find !== undefined) {
    const count = parseCount('count', options.count ?? `${PUZZLE_COUNT}`, MOST_PUZZLES);
    return find(parseDeals(options.find), count, options.list ? userPath(options.list) : SHIPPED);
  }
  if (options.count ?? options.list) throw new UsageError('--count and --list go with --find.');
  for (let number = 1; number <= PUZZLE_COUNT; number++) {
    const { deal, moves } = puzzleAt(number);
    await printLine(number, deal, ...moves);
  }
});
