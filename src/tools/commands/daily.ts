import { isWon } from '../../games/solitaire/rules/rules.ts';
import { writePosition } from '../../games/solitaire/rules/position-code.ts';
import { allowWords, parseDeals, runCommand } from '../terminal/arguments.ts';
import { printLine, withProgress } from '../terminal/output.ts';
import { PLAYERS, solveChecked } from '../players/solitaire.ts';

// Finds deals fit to be daily ones, and prints the fair player's win of each as a position code.
await runCommand('npm run -s daily -- DEALS', [], async ({ words }) => {
  allowWords(words, 1);
  const deals = parseDeals(words[0]);
  let wins = 0;
  for (const deal of withProgress(deals)) {
    const game = PLAYERS.fair(deal);
    const suits = isWon(game.state) && solveChecked(game.seek(0)).verdict === 'won';
    const code = suits && writePosition(deal, game);
    if (code) await printLine(code);
    if (code) wins++;
  }
  console.error(`Both the fair player and the hint win ${wins} of ${deals.length} deals.`);
});
