import { RULE_CHOICES, parseRules } from '../../games/family/attributes.ts';
import { STANDARD_RULES, startFamily, type HouseRules } from '../../games/family/rules/rules.ts';
import { matchWinners } from '../../games/family/rules/scoring.ts';
import { FEWEST_SEATS, HIGHEST_TARGET, MOST_SEATS } from '../../games/family/rules/record.ts';
import { houseRules } from '../../games/family/rules/match-rules.ts';
import { forcedMove } from '../../games/family/search/bots.ts';
import {
  UsageError,
  allowWords,
  parseCount,
  parseDeals,
  runCommand,
  quoted,
} from '../terminal/arguments.ts';
import { LEVELS, botOf, playHand, playMatch, type Level, type Player } from '../players/family.ts';
import { cpuMs, median, percent, printLine, withProgress } from '../terminal/output.ts';

const USAGE = `npm run -s arena -- LEVEL,LEVEL[,…] DEALS [--target POINTS] [--rules RULE,RULE]
Levels: ${LEVELS.join(', ')}. With --target, each deal starts a match instead of one hand.
Rules: ${RULE_CHOICES}.`;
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

function parseHouseRules(text: string | undefined): HouseRules {
  if (text === undefined) return STANDARD_RULES;
  const rules = parseRules(text);
  if (!rules) throw new UsageError(`--rules cannot be ${quoted(text)}.`);
  return houseRules({ ...rules, target: HIGHEST_TARGET });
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

interface Game {
  readonly winners: number[];
  /** The rest of its line: a hand's moves, or a match's totals. */
  readonly rest: (string | number)[];
  /** The length of each hand. */
  readonly turns: number[];
}

function play(players: Player[], deal: number, target: number, rules: HouseRules): Game {
  if (target) {
    const { totals, hands } = playMatch(players, deal, target, rules);
    const turns = hands.map(({ state }) => state.turn + 1);
    return { winners: matchWinners(totals, target), rest: totals, turns };
  }
  const { state, moves } = playHand(players, startFamily(deal, players.length, rules));
  return { winners: [state.seat], rest: moves, turns: [state.turn + 1] };
}

await runCommand(USAGE, ['target', 'rules'], async ({ words, options }) => {
  allowWords(words, 2);
  const levels = parseLevels(words[0]);
  const deals = parseDeals(words[1]);
  const target =
    options.target === undefined ? 0 : parseCount('target', options.target, HIGHEST_TARGET);
  const rules = parseHouseRules(options.rules);

  const lengths: number[] = [];
  const entrants = [...new Set(levels)].map((level) => new Entrant(level));
  const games = deals.length * levels.length;
  for (const deal of withProgress(deals)) {
    for (const first of levels.keys()) {
      const names = [...levels.slice(first), ...levels.slice(0, first)];
      const seats = names.map((name) => entrants.find(({ level }) => level === name)!);
      const players = seats.map(({ player }) => player);
      const { winners, rest, turns } = play(players, deal, target, rules);
      lengths.push(...turns);
      await printLine(deal, names.join(), winners.join(), ...rest);
      for (const winner of new Set(winners.map((seat) => seats[seat]))) winner.wins++;
    }
  }
  lengths.sort((a, b) => a - b);
  const length = `Turns a hand: median ${median(lengths)}, 90th percentile ${lengths[Math.floor(lengths.length * 0.9)]}.`;
  console.error([...entrants.map((entrant) => entrant.summary(games)), length].join('\n'));
});
