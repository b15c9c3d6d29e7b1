import { writeFileSync } from 'node:fs';
import { PUZZLES } from '../../games/family/features/puzzles/puzzles.ts';
import { PUZZLE_COUNT, puzzleAt } from '../../games/solitaire/features/puzzles/puzzles.ts';
import { writePosition } from '../../games/solitaire/rules/position-code.ts';
import { FAMILY_PUZZLE_COUNT, findFamilyPuzzles } from '../players/family-puzzles.ts';
import { findPuzzle, type Found } from '../players/puzzles.ts';
import { UsageError, allowWords, parseCount, parseDeals } from '../terminal/arguments.ts';
import { quoted, runCommand, userPath } from '../terminal/arguments.ts';
import { printLine, withProgress } from '../terminal/output.ts';

const USAGE =
  'npm run -s puzzles -- [--game solitaire|family] [--find DEALS [--count N] [--list FILE]]';
const MOST_PUZZLES = 10_000;

/** So many of them, at even steps from the widest way to the narrowest. */
function spread(found: Found[], count: number): Found[] {
  const sorted = found.sort((one, other) => one.narrowness - other.narrowness);
  const step = (sorted.length - 1) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, place) => sorted[Math.round(place * step)]);
}

function findForSolitaire(deals: readonly number[], wanted = `${PUZZLE_COUNT}`): unknown {
  const count = parseCount('count', wanted, MOST_PUZZLES);
  const found = Array.from(withProgress(deals), (deal) => findPuzzle(deal) ?? []).flat();
  console.error(`${found.length} of ${deals.length} deals have a puzzle.`);
  if (found.length < count) throw new UsageError(`That is fewer than ${count}. Name more deals.`);
  const entries = spread(found, count).map(
    ({ deal, game, narrowness }) => [writePosition(deal, game), +narrowness.toFixed(1)] as const,
  );
  return Object.fromEntries(entries);
}

function findForFamily(deals: readonly number[], wanted?: string): unknown {
  if (wanted !== undefined)
    throw new UsageError(
      `The family game has ${FAMILY_PUZZLE_COUNT} puzzles, and takes no --count.`,
    );
  const found = findFamilyPuzzles(withProgress(deals));
  if (found.length === FAMILY_PUZZLE_COUNT) return found;
  throw new UsageError(
    `Only ${found.length} of ${FAMILY_PUZZLE_COUNT} puzzles were found. Name more deals.`,
  );
}

const GAMES = {
  solitaire: {
    find: findForSolitaire,
    lines: () =>
      Array.from({ length: PUZZLE_COUNT }, (_, place) => {
        const { deal, moves } = puzzleAt(place + 1);
        return [deal, ...moves];
      }),
  },
  family: {
    find: findForFamily,
    lines: () => PUZZLES.map(({ deal, players, moves }) => [deal, players, moves]),
  },
};

await runCommand(USAGE, ['game', 'find', 'count', 'list'], async ({ words, options }) => {
  allowWords(words, 0);
  const { game = 'solitaire', find, count, list } = options;
  if (game !== 'solitaire' && game !== 'family')
    throw new UsageError(`--game takes solitaire or family, not ${quoted(game)}.`);
  if (find !== undefined) {
    const shipped = new URL(`../../games/${game}/features/puzzles/list.json`, import.meta.url);
    const found = GAMES[game].find(parseDeals(find), count);
    return writeFileSync(
      list ? userPath(list) : shipped,
      `${JSON.stringify(found, undefined, 2)}\n`,
    );
  }
  if (count ?? list) throw new UsageError('--count and --list go with --find.');
  for (const [place, line] of GAMES[game].lines().entries()) await printLine(place + 1, ...line);
});
