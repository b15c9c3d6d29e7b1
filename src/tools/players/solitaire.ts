import { readFileSync } from 'node:fs';
import type { Log } from '../../core/log.ts';
import { DRAW, splitMoves, type Move } from '../../core/rules.ts';
import { LAST_DEAL, parseDealNumber, seededRandom } from '../../core/shuffle.ts';
import type { Grade } from '../../games/solitaire/rules/grades.ts';
import { finishingMoves, isWon, startSolitaire } from '../../games/solitaire/rules/rules.ts';
import type { SolitaireState } from '../../games/solitaire/rules/rules.ts';
import { solitaireView, type SolitaireView } from '../../games/solitaire/rules/view.ts';
import { stateLike } from '../../games/solitaire/search/chance/chance.ts';
import { fairPlan } from '../../games/solitaire/search/fair.ts';
import { guess } from '../../games/solitaire/search/guess.ts';
import {
  plainMove,
  tidyMove,
  type SimplePlayer,
} from '../../games/solitaire/search/simple-players.ts';
import type { Solution, Verdict } from '../../games/solitaire/search/solution.ts';
import { solve } from '../../games/solitaire/search/solver.ts';
import { complete } from '../../core/task.ts';
import { UsageError, quoted } from '../terminal/arguments.ts';

export type Game = Log<SolitaireState>;

export interface Position {
  readonly deal: number;
  readonly game: Game;
}

function after(game: Game, moves: readonly Move[]): Game {
  const { log, fault } = game.replay(moves);
  if (fault) throw new Error(`The engine refused "${fault.move}": ${fault.refused}`);
  return log;
}

/** Solves a position. A win counts only once the engine has played it. */
export function solveChecked(game: Game, states?: number): Solution & { ms: number } {
  const started = performance.now();
  const solution = complete(solve(game.state, states));
  const ms = performance.now() - started;
  if (solution.verdict === 'won' && !isWon(after(game, solution.moves).state)) {
    throw new Error(`The solver's line does not win: ${solution.moves.join(' ')}`);
  }
  return { ...solution, ms };
}

/** Has a simple player go on until it wins or gives up. */
export function playOn(game: Game, player: SimplePlayer): Game {
  for (;;) {
    const move = finishingMoves(game.state)[0] ?? player(solitaireView(game.state));
    if (!move) return game;
    game = after(game, [move]);
  }
}

const playSimply = (player: SimplePlayer) => (deal: number) => playOn(startSolitaire(deal), player);

type Plan = (view: SolitaireView) => Move[];

function playByPlan(game: Game, plan: Plan): Game {
  for (;;) {
    const view = solitaireView(game.state);
    game = after(game, plan(view));
    if (!view.stockSize) return game;
  }
}

const fairMoves: Plan = (view) => complete(fairPlan(view)).moves;

/** Has the fair player go on from a position. */
export const playFairly = (game: Game): Game => playByPlan(game, fairMoves);

const HURRIED_SHARE = 1 / 6;

/** The fair player, except that now and then it turns the stock without a look at the table. */
function playHurriedly(deal: number): Game {
  const random = seededRandom(-deal);
  const plan: Plan = (view) =>
    view.stockSize && random() < HURRIED_SHARE ? [DRAW] : fairMoves(view);
  return playByPlan(startSolitaire(deal), plan);
}

/**
 * Plays the solver's best guess, which does not see the stock either. The grades and the puzzles
 * rest on this player and not on the fair one, so that training the model again changes neither.
 */
export const playGrader = (deal: number): Game =>
  playByPlan(
    startSolitaire(deal),
    (view) => complete(view.stockSize ? guess(view) : solve(stateLike(view))).moves,
  );

/** The players that do not see the stock. Each plays a deal until it wins or gives up. */
export const PLAYERS = {
  plain: playSimply(plainMove),
  tidy: playSimply(tidyMove),
  fair: (deal: number) => playFairly(startSolitaire(deal)),
  hurried: playHurriedly,
};

export type Outcome = Grade | Exclude<Verdict, 'won'>;

/** A deal has a grade only if the app's hint wins it from its start. */
export function gradeDeal(deal: number): Outcome {
  const { verdict } = solveChecked(startSolitaire(deal));
  if (verdict !== 'won') return verdict;
  if (isWon(PLAYERS.tidy(deal).state)) return 'easy';
  return isWon(playGrader(deal).state) ? 'medium' : 'hard';
}

/** Reads a file of `deal moves…` lines, all of which are checked before any is used. */
export function readPositions(file: string): Position[] {
  let text: string;
  try {
    text = readFileSync(file, 'utf8');
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${(error as Error).message}`);
  }
  const positions = text.split('\n').flatMap((line, index) => {
    const [first, ...moves] = splitMoves(line);
    if (!first) return [];
    const place = `${file}, line ${index + 1}`;
    const deal = parseDealNumber(first);
    if (!deal)
      throw new UsageError(`${place}: ${quoted(first)} is not a deal from 1 to ${LAST_DEAL}.`);
    const { log, fault } = startSolitaire(deal).replay(moves);
    if (!fault) return [{ deal, game: log }];
    throw new UsageError(
      `${place}: move ${fault.index + 1}, ${quoted(fault.move)}, cannot be played (${fault.refused}).`,
    );
  });
  if (!positions.length) throw new UsageError(`${file} holds no positions.`);
  return positions;
}
