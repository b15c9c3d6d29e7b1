import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCard } from '../../../../src/core/cards.ts';
import { reasonFor } from '../../../../src/games/solitaire/rules/reasons.ts';
import { dealSolitaire, solitaire } from '../../../../src/games/solitaire/rules/rules.ts';
import { solitaireView } from '../../../../src/games/solitaire/rules/view.ts';
import { guess } from '../../../../src/games/solitaire/search/guess.ts';
import { solve } from '../../../../src/games/solitaire/search/solver.ts';
import { complete } from '../../../../src/core/task.ts';
import { soaked } from '../../../support/soak.js';

const after = (state, move) => solitaire.play(state, move).state;
const untilTurn = (line) => (line.includes('d') ? line.slice(0, line.indexOf('d')) : line);
const wastePlay = (line) => untilTurn(line).find((move) => move[0] === 't');
const wasteFits = (state) => solitaire.legalMoves(state).some((move) => move[0] === 't');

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
  canWait: (state, [move], card) => move === 'd' && state.t.at(-1) === card && wasteFits(state),
  noPlace: (state, [move], card) => move === 'd' && state.t.at(-1) === card && !wasteFits(state),
  prepares: (state, [move]) => move[0] === 't' && state.t.length === 1 && state.d.length === 0,
  turnsOn: (state, [move]) => move === 'd' && state.t.length === 0,
};

/** A position some way into a deal, reached by arbitrary moves. */
const positions = fc
  .tuple(fc.integer({ min: 1, max: 999_999 }), fc.array(fc.nat(), { maxLength: 120, size: 'max' }))
  .map(([deal, choices]) =>
    choices.reduce((state, choice) => {
      const moves = solitaire.legalMoves(state);
      return moves.length ? after(state, moves[choice % moves.length]) : state;
    }, dealSolitaire(deal)),
  );

test('every reason is true, all along the solver’s lines, its guesses and the fair ones', () => {
  const kinds = new Set();
  const check = (start) => {
    for (const { moves } of [solve(start, 4000), guess(solitaireView(start))].map(complete)) {
      let state = start;
      for (const [index, move] of moves.entries()) {
        const line = moves.slice(index);
        const { kind, card } = reasonFor(state, line);
        kinds.add(kind);
        expect(CLAIMS[kind](state, line, card) && !state.d.includes(card), kind).toBe(true);
        state = after(state, move);
      }
    }
  };
  fc.assert(fc.property(positions, check), { seed: 1, numRuns: soaked(80) });
  // Arbitrary moves seldom leave a game that can be won, which some reasons need.
  for (let deal = 1; deal <= 25; deal++) check(dealSolitaire(deal));
  expect(Object.keys(CLAIMS).filter((kind) => !kinds.has(kind))).toEqual(['prepares']);
});

test('the last card out of the waste only sets up what follows', () => {
  const state = { ...dealSolitaire(1), n: [], t: [parseCard('5C')], d: [] };
  expect(reasonFor(state, ['tn'])).toEqual({ kind: 'prepares' });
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
