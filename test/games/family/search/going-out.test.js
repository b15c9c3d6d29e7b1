import { expect, test } from 'vitest';
import { seededRandom } from '../../../../src/core/shuffle.ts';
import { complete } from '../../../../src/core/task.ts';
import {
  family,
  isHandOver,
  isPlay,
  startFamily,
} from '../../../../src/games/family/rules/rules.ts';
import { STANDARD_RULES } from '../../../../src/games/family/rules/rules.ts';
import { seatView } from '../../../../src/games/family/rules/view.ts';
import { goingOut } from '../../../../src/games/family/search/bots.ts';
import { botOf } from '../../../../src/tools/players/family.ts';
import { EVERY_TABLE, after, playToEnd, randomPlayer } from '../../../support/family-games.js';
import { soaked } from '../../../support/soak.js';

/** Tries every order of plays, by the rules alone. */
function canGoOut(state, seen = new Set()) {
  const piles = Object.entries(state.piles).map(([name, pile]) => `${name > '4'}${pile}`);
  const key = piles.sort().join('|');
  if (isHandOver(state) || seen.has(key)) return isHandOver(state);
  seen.add(key);
  return family
    .legalMoves(state)
    .some((move) => isPlay(move) && canGoOut(family.play(state, move).state, seen));
}

test('a way out is found wherever exhaustive search has one, and it is legal', () => {
  const play = randomPlayer(seededRandom(1), 0.1);
  const found = { true: 0, false: 0 };
  for (let deal = 1; deal <= soaked(12); deal++) {
    const [, players, rules] = EVERY_TABLE[deal % EVERY_TABLE.length];
    playToEnd(startFamily(deal, players, { ...STANDARD_RULES, ...rules }), (log) => {
      if (log.state.hands[log.state.seat].length > 9) return play(log);
      const moves = complete(goingOut(seatView(log)));
      const possible = canGoOut(log.state);
      expect(isHandOver(after(log, moves).state), `${deal}: ${log.moves}`).toBe(possible);
      expect(moves.length > 0).toBe(possible);
      found[possible]++;
      return play(log);
    });
  }
  expect(Math.min(found.true, found.false)).toBeGreaterThan(20);
});

test('a hoard of two dozen cards is decided without trying every order', () => {
  const normal = botOf('normal');
  let [largest, pauses] = [0, 0];
  for (const deal of [1, 4, 6, 7]) {
    playToEnd(startFamily(deal, 2), (log) => {
      if (log.state.seat) return normal(seatView(log));
      largest = Math.max(largest, log.state.hands[0].length);
      for (const search = goingOut(seatView(log)); !search.next().done;)
        expect(++pauses).toBeLessThan(200);
      return family.legalMoves(log.state).slice(-1);
    });
  }
  expect(largest).toBeGreaterThanOrEqual(24);
});
