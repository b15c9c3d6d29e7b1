import { Match } from '../../src/games/family/rules/match.ts';
import { seatView } from '../../src/games/family/rules/view.ts';
import { blankRecord } from '../../src/core/record.ts';
import { readPosition } from '../../src/games/solitaire/rules/position-code.ts';
import { planTurn } from '../../src/games/family/search/bots.ts';
import { complete } from '../../src/core/task.ts';
import { Saves, gameKey } from '../../src/storage/saves.ts';
import { memoryStore } from '../../src/storage/store.ts';
import { readData } from './data.js';
import { GAMES } from './games.js';

export const HOUR = 3_600_000;
export const NOON = Date.parse('2026-03-10T12:00Z');

/** A winning line for each daily deal, in order, as position codes. */
export const DAILY_WINS = readData('daily-wins.txt').trim().split('\n');

/** A finished game of a daily deal, by its place in the list. One that is not won stops early. */
export function solitaireGame(place, { status = 'won', at = NOON, aided = false, ...fields } = {}) {
  const { deal, moves: line } = readPosition(DAILY_WINS[place]);
  const moves = status === 'won' || status === 'watched' ? line : line.slice(0, 60);
  const { elapsed = 200_000 + 1000 * place, unique = 'a' } = fields;
  delete fields.unique;
  return {
    ...blankRecord(deal, at - elapsed, unique),
    game: 'solitaire',
    updated: at,
    revision: moves.length,
    moves: moves.join(' '),
    elapsed,
    ...(status !== 'open' && { result: { status, at, moveCount: moves.length, elapsed, aided } }),
    ...fields,
  };
}

export const seats = (...levels) => levels.map((bot) => ({ name: '', ...(bot && { bot }) }));

/** A whole match, in which every seat plays as the Normal bot would. */
export function familyGame(deal, table = {}, at = NOON) {
  const record = {
    ...blankRecord(deal, at - HOUR, 'a'),
    game: 'family',
    updated: at,
    elapsed: 400_000,
    table: { seats: seats('', 'normal'), target: 0, kingsFirst: false, drawAtEnd: false, ...table },
    hands: [],
  };
  for (let match = Match.deal(record.table, deal); ; match = match.nextHand(match.deal + 1)) {
    while (!match.handOver)
      match = match.after(complete(planTurn({ level: 'normal', view: seatView(match.log) })));
    const { status, log, winners, finished } = match;
    if (!winners.length) continue;
    const hands = finished.map((hand) => ({ deal: hand.deal, moves: hand.moves }));
    const result = { status, at, moveCount: log.step.count, elapsed: 400_000, aided: false };
    return { ...record, ...hands.pop(), hands, result };
  }
}

/** Saves in memory that hold these games. `faults` lists what the player would have been told. */
export async function savesWith(games = [], store = memoryStore()) {
  const faults = [];
  const saves = new Saves(store, GAMES, {
    working() {},
    overtaken() {},
    fault: (kind) => faults.push(kind),
  });
  await store.update(
    games.map(({ game, id }) => gameKey(game, id)),
    (_, index) => games[index],
  );
  return Object.assign(saves, { faults });
}
