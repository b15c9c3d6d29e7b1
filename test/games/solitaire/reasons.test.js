import { expect, test } from 'vitest';
import { parseCard } from '../../../src/core/cards.ts';
import { reasonFor } from '../../../src/games/solitaire/rules/reasons.ts';
import { dealSolitaire, solitaire } from '../../../src/games/solitaire/rules/rules.ts';
import { solve } from '../../../src/games/solitaire/search/solver.ts';
import { complete } from '../../../src/core/task.ts';

const after = (state, move) => solitaire.play(state, move).state;
const untilTurn = (line) => (line.includes('d') ? line.slice(0, line.indexOf('d')) : line);
const wastePlay = (line) => untilTurn(line).find((move) => move[0] === 't');

/** What each reason claims of a position and the line from it. */
const CLAIMS = {
  freesPile: (state, [move]) => move[0] !== 't' && after(state, move)[move[0]].length === 0,
  buildsCorner: (state, [move]) => /\d/.test(move[1]),
  uncovers: (state, [move], card) => after(state, move)[move[0]].at(-1) === card,
  savesFromBurial: (state, [move], card) =>
    move[0] === 't' && state.t.at(-1) === card && state.d.length > 0,
  makesRoom: (state, line, card) =>
    state.t.at(-1) === card &&
    wastePlay(line) !== undefined &&
    !solitaire.legalMoves(state).includes(wastePlay(line)),
  nextCardPlays: (state, [move, ...rest]) => move === 'd' && wastePlay(rest) !== undefined,
  canWait: (state, [move], card) => move === 'd' && state.t.at(-1) === card,
  prepares: (state, [move]) => move[0] === 't' && state.t.length === 1 && state.d.length === 0,
  turnsOn: (state, [move]) => move === 'd' && state.t.length === 0,
};

test('along winning lines every reason is true', () => {
  const kinds = new Set();
  const untrue = [];
  for (let deal = 1; deal <= 25; deal++) {
    let state = dealSolitaire(deal);
    const { verdict, moves } = complete(solve(state, 10_000));
    for (const [index, move] of verdict === 'won' ? moves.entries() : []) {
      const line = moves.slice(index);
      const { kind, card } = reasonFor(state, line);
      kinds.add(kind);
      if (!CLAIMS[kind](state, line, card) || state.d.includes(card))
        untrue.push(`deal ${deal}, move ${index + 1}: ${kind}`);
      state = after(state, move);
    }
  }
  expect(untrue).toEqual([]);
  expect(kinds.size).toBeGreaterThan(5);
});

test('a move makes room for the waste’s card that follows it there', () => {
  // The 5♠ leaves the 6♠, where the 5♣ can then go.
  const [fiveOfClubs, fiveOfSpades, sixOfSpades, sixOfHearts] = ['5C', '5S', '6S', '6H'].map(
    parseCard,
  );
  const state = {
    ...dealSolitaire(1),
    w: [sixOfSpades, fiveOfSpades],
    s: [sixOfHearts],
    t: [fiveOfClubs],
  };
  expect(reasonFor(state, ['ws', 'tw'])).toEqual({ kind: 'makesRoom', card: fiveOfClubs });
  expect(reasonFor(state, ['ws', 'd'])).toEqual({ kind: 'uncovers', card: sixOfSpades });
});
