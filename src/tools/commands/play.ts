import { isWon } from '../../games/solitaire/rules/rules.ts';
import { UsageError, allowWords, parseDeals, runCommand, quoted } from '../terminal/arguments.ts';
import { percent, printLine, withProgress } from '../terminal/output.ts';
import { PLAYERS } from '../players/solitaire.ts';

const NAMES = Object.keys(PLAYERS) as (keyof typeof PLAYERS)[];

await runCommand(`npm run -s play -- ${NAMES.join('|')} DEALS`, [], async ({ words }) => {
  allowWords(words, 2);
  const name = NAMES.find((known) => known === words[0]?.toLowerCase());
  if (!name)
    throw new UsageError(words[0] ? `No player is called ${quoted(words[0])}.` : 'Name a player.');
  const deals = parseDeals(words[1]);

  let wins = 0;
  for (const deal of withProgress(deals)) {
    const game = PLAYERS[name](deal);
    const won = isWon(game.state);
    await printLine(deal, won ? 'won' : 'lost', ...game.moves);
    if (won) wins++;
  }
  console.error(
    `The ${name} player won ${wins} of ${deals.length} (${percent(wins, deals.length)}).`,
  );
});
