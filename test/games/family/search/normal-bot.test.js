import { expect, test } from 'vitest';
import { botOf } from '../../../../src/tools/players/family.ts';
import { parseCard, rankOf } from '../../../../src/core/cards.ts';
import { family, startFamily } from '../../../../src/games/family/rules/rules.ts';
import { seatView } from '../../../../src/games/family/rules/view.ts';
import { seededRandom } from '../../../../src/core/shuffle.ts';
import { EVERY_TABLE, after, playToEnd, randomPlayer } from '../../../support/family-games.js';

const rankPlayed = (move) => rankOf(parseCard(move.slice(0, 2)));

function best(moves, pick) {
  const rank = pick(...moves.map(rankPlayed));
  return moves.filter((move) => rankPlayed(move) === rank);
}

/**
 * The yardstick, written on the engine's rules with none of the bots' code: move a side pile, else
 * build the lowest card, else fill a space with the highest. Returns all the moves that tie.
 */
function yardstick(state) {
  const legal = family.legalMoves(state);
  const fromHand = legal.filter((move) => move.length === 3);
  const fills = fromHand.filter((move) => 'nwes'.includes(move[2]) && !state.piles[move[2]].length);
  const builds = fromHand.filter((move) => !fills.includes(move));
  const pileMoves = legal.filter((move) => move.length === 2);
  return [pileMoves, best(builds, Math.min), best(fills, Math.max), legal].find(
    (moves) => moves.length,
  );
}

test.each(EVERY_TABLE)('every move of Normal is the yardstick’s: %s', (_, players, rules) => {
  function checkedNormal(log) {
    const moves = botOf('normal')(seatView(log));
    const steps = after(log, moves).steps.slice(log.step.count + 1);
    const stray = steps.find(({ move, previous }) => !yardstick(previous.state).includes(move));
    expect(stray?.move, `after ${log.moves}`).toBeUndefined();
    return moves;
  }
  for (let deal = 1; deal <= 10; deal++) {
    // A careless neighbour leaves spaces and piles to move, which Normal never does.
    const careless = randomPlayer(seededRandom(deal), 0.5);
    playToEnd(startFamily(deal, players, rules), (log) =>
      log.state.seat === deal % 5 ? careless(log) : checkedNormal(log),
    );
  }
});
