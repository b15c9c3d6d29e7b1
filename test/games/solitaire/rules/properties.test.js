import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solitaire, startSolitaire } from '../../../../src/games/solitaire/rules/rules.ts';
import { LAST_DEAL } from '../../../../src/core/shuffle.ts';
import { readDealLines } from '../../../support/data.js';
import { soaked } from '../../../support/soak.js';

const DECK = Array.from({ length: 52 }, (_, card) => card);
const PILES = [...'nwcest1234d'];
const MOVE_TEXTS = ['d', ...PILES.flatMap((from) => PILES.map((to) => from + to))];

// Random play seldom gets far from a deal, so half the games start from a real middle game.
const starts = fc.oneof(
  fc.record({ deal: fc.integer({ min: 1, max: LAST_DEAL }), words: fc.constant([]) }),
  fc.constantFrom(...readDealLines('positions.txt')),
);
const actions = fc.array(
  fc.oneof({ arbitrary: fc.nat(), weight: 6 }, fc.constantFrom('undo', 'redo')),
  { maxLength: 200, size: 'max' },
);

/** An action is undo, redo, or a number that picks one of the legal moves. */
function act(log, action) {
  if (typeof action === 'string') return log[action]();
  const moves = solitaire.legalMoves(log.state);
  return moves.length ? log.play(moves[action % moves.length]) : log;
}

function afterAnyPlay(check) {
  const property = fc.property(starts, actions, ({ deal, words }, chosen) => {
    const { log, fault } = startSolitaire(deal).replay(words);
    expect(fault).toBeUndefined();
    check(chosen.reduce(act, log), deal);
  });
  fc.assert(property, { seed: 52, numRuns: soaked(100) });
}

test('the table always holds 52 distinct cards', () => {
  afterAnyPlay(({ state }) => {
    expect(PILES.flatMap((name) => state[name]).sort((a, b) => a - b)).toEqual(DECK);
  });
});

test('replaying the moves equals live play', () => {
  afterAnyPlay((live, deal) => {
    expect(startSolitaire(deal).replay(live.moves).log.state).toEqual(live.state);
  });
});

test('undo then redo changes nothing', () => {
  afterAnyPlay((log) => {
    fc.pre(log.canUndo);
    const { state, moves, undoneMoves } = log;
    expect(log.undo().moves).toEqual(moves.slice(0, -1));
    expect(log.undo().redo()).toMatchObject({ state, moves, undoneMoves });
  });
});

test('undo reaches the deal', () => {
  afterAnyPlay((log, deal) => {
    const start = log.moves.reduce((earlier) => earlier.undo(), log);
    expect(start.state).toEqual(startSolitaire(deal).state);
  });
});

test('the legal moves are exactly those that are accepted', () => {
  afterAnyPlay(({ state }) => {
    const accepted = MOVE_TEXTS.filter((move) => 'state' in solitaire.play(state, move));
    expect(solitaire.legalMoves(state).sort()).toEqual(accepted.sort());
  });
});
