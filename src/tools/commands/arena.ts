import { startFamily } from '../../games/family/rules/rules.ts';
import { matchWinners } from '../../games/family/rules/scoring.ts';
import { FEWEST_SEATS, HIGHEST_TARGET, MOST_SEATS } from '../../games/family/rules/record.ts';
import { forcedMove } from '../../games/family/search/bots.ts';
import {
  UsageError,
  allowWords,
  parseCount,
  parseDeals,
  runCommand,
} from '../terminal/arguments.ts';
import { LEVELS, botOf, playHand, playMatch, type Level, type Player } from '../players/family.ts';
import { Progress, cpuMs, median, percent, printLine } from '../terminal/output.ts';
import { quoted } from '../terminal/quoting.ts';

const USAGE = `npm run -s arena -- LEVEL,LEVEL[,…] DEALS [--target POINTS]
Levels: ${LEVELS.join(', ')}. With --target, each deal starts a match instead of one hand.`;
const Z_95 = 1.96;

function parseLevels(text: string | undefined): Level[] {
  if (!text) throw new UsageError('Name the levels that play, such as hard,normal.');
  const levels = text.split(',').map((word) => {
    const level = LEVELS.find((known) => known === word.trim().toLowerCase());
    if (!level) throw new UsageError(`No level is called ${quoted(word)}.`);
    return level;
  });
  if (levels.length < FEWEST_SEATS || levels.length > MOST_SEATS) {
    throw new UsageError(`Name ${FEWEST_SEATS} to ${MOST_SEATS} levels, not ${levels.length}.`);
  }
  return levels;
}

/** Wilson's 95% interval. */
function interval(wins: number, games: number): string {
  const centre = wins + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4);
  const ends = [Math.max(0, centre - spread), centre + spread];
  return ends.map((end) => percent(end, games + Z_95 ** 2)).join(' to ');
}

/** A level's results, over all the seats that it takes. */
class Entrant {
  wins = 0;
  private readonly times: number[] = [];

  constructor(readonly level: Level) {}

  readonly player: Player = (view) => {
    const started = cpuMs();
    const moves = botOf(this.level)(view);
    // The draw that opens a turn takes no thought, and would halve the median.
    if (!forcedMove(view)) this.times.push(cpuMs() - started);
    return moves;
  };

  summary(games: number): string {
    const { level, wins } = this;
    const rate = `${percent(wins, games)}, 95% interval ${interval(wins, games)}`;
    const times = this.times.toSorted((a, b) => a - b);
    const [middle, slow] = [median(times), times[Math.floor(times.length * 0.99)]];
    const time = times.length
      ? ` CPU a turn: median ${middle.toFixed(1)} ms, 99th percentile ${slow.toFixed(1)} ms.`
      : '';
    return `${level} won ${wins} of ${games} (${rate}).${time}`;
  }
}

/** The winning seats, and the rest of the game's line: a hand's moves, or a match's totals. */
function play(players: Player[], deal: number, target: number): [number[], (string | number)[]] {
  if (target) {
    const totals = playMatch(players, deal, target);
    return [matchWinners(totals, target), totals];
  }
  const hand = playHand(players, startFamily(deal, players.length));
  return [[hand.state.seat], hand.moves];
}

await runCommand(USAGE, ['target'], async ({ words, options }) => {
  allowWords(words, 2);
  const levels = parseLevels(words[0]);
  const deals = parseDeals(words[1]);
  const target =
    options.target === undefined ? 0 : parseCount('target', options.target, HIGHEST_TARGET);

  const entrants = [...new Set(levels)].map((level) => new Entrant(level));
  const games = deals.length * levels.length;
  const progress = new Progress(games);
  for (const deal of deals) {
    for (const first of levels.keys()) {
      const names = [...levels.slice(first), ...levels.slice(0, first)];
      const seats = names.map((name) => entrants.find(({ level }) => level === name)!);
      const players = seats.map(({ player }) => player);
      const [winners, rest] = play(players, deal, target);
      await printLine(deal, names.join(), winners.join(), ...rest);
      for (const winner of new Set(winners.map((seat) => seats[seat]))) winner.wins++;
      progress.advance();
    }
  }
  progress.finish(entrants.map((entrant) => entrant.summary(games)).join('\n'));
});
