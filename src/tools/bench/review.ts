import { UsageError, allowWords, parseCount, runCommand } from '../terminal/arguments.ts';
import { calibrate } from './review-calibration.ts';
import { REVIEWED, measureReviews } from './review-mistakes.ts';

const PARTS = ['calibration', ...Object.keys(REVIEWED)];
const USAGE = `npm run -s bench:review -- [${PARTS.join(' | ')}] [--deals N] [--games N] [--checks N]`;
const DEALS = 2000;
const GAMES = 30;
const CHECKS = 34;
const MOST = 99_999;

// Measures the chance to win against what happens, and the reviews of each player's lost games.
await runCommand(USAGE, ['deals', 'games', 'checks'], ({ words, options }) => {
  allowWords(words, 1);
  if (words.length && !PARTS.includes(words[0])) {
    throw new UsageError(`The parts are ${PARTS.join(', ')}.`);
  }
  const deals = parseCount('deals', options.deals ?? `${DEALS}`, MOST);
  const games = parseCount('games', options.games ?? `${GAMES}`, MOST);
  const checks = parseCount('checks', options.checks ?? `${CHECKS}`, MOST);
  for (const part of words.length ? words : PARTS) {
    const lines = part === 'calibration' ? calibrate(deals) : measureReviews(part, games, checks);
    console.log(lines.join('\n  '));
  }
});
