import { expect, test } from 'vitest';
import { rankOf } from '../../../../../src/core/cards.ts';
import { seededRandom, shuffled } from '../../../../../src/core/shuffle.ts';
import {
  habitOf,
  reasonFor,
  heldUpSuit,
} from '../../../../../src/games/solitaire/features/review/reasons.ts';
import { HABITS } from '../../../../../src/games/solitaire/rules/habits.ts';
import {
  CROSS,
  isForGood,
  solitaire,
  stateAfter,
} from '../../../../../src/games/solitaire/rules/rules.ts';
import { solitaireView } from '../../../../../src/games/solitaire/rules/view.ts';
import { bestTurn } from '../../../../../src/games/solitaire/search/chance/chance.ts';
import { PLAYERS } from '../../../../../src/tools/players/solitaire.ts';
import { range } from '../../../../support/search.js';
import { soaked } from '../../../../support/soak.js';

const isHome = (state, card) => [...'1234'].some((name) => state[name].includes(card));
const spaces = (state) => CROSS.filter((name) => !state[name].length).length;
const pileOf = (state, card) => Object.keys(state).find((name) => state[name].includes(card));

/** Where a card lies: `home`, `t`, in a `space`, or on another card of the cross. */
function placeOf(state, card) {
  const name = pileOf(state, card);
  if (isHome(state, card)) return 'home';
  return name === 't' ? name : (state[name][state[name].indexOf(card) - 1] ?? 'space');
}

/** Where one legal move can put a card. */
const placesFor = (state, card) =>
  solitaire
    .legalMoves(state)
    .filter((move) => move !== 'd' && state[move[0]].at(-1) === card)
    .map((move) => placeOf(stateAfter(state, move), card));

/** What each reason's sentence claims. `way` is every position of the better moves, short of the turn. */
function claims({ card, other }, before, played, way) {
  const after = stateAfter(before, played);
  const end = way.at(-1);
  const turned = played === 'd';
  const covered = turned && before.t.at(-1) === card;
  const moved = !turned && before[played[0]].at(-1) === card;
  const step = way.findIndex((state) => pileOf(state, card) !== pileOf(before, card));
  const [went, place] = [placeOf(after, card), step > 0 && placeOf(way[step], card)];
  const places = placesFor(before, card);
  const isNewInSpace =
    other !== undefined && placeOf(end, other) === 'space' && placeOf(before, other) !== 'space';
  return {
    coveredHome: covered && places.includes('home'),
    coveredPlace: covered && places.includes(other),
    coveredSpace: covered && places.includes('space'),
    leftBuried: turned && before.t.includes(card) && !end.t.includes(card),
    leftSpace: turned && spaces(end) > spaces(before),
    leftHome: turned && !isHome(before, card) && isHome(end, card),
    leftCross: turned && way.length > 1 && end.t.length === before.t.length,
    spentSpace: moved && went === 'space' && step < 0,
    takenSpace: moved && went === 'space' && step < 0 && isNewInSpace,
    needlessSpace: moved && went === 'space' && step > 0 && place !== 'space',
    blockedHome: moved && went === other && placesFor(before, other).includes('home'),
    blockedMove:
      moved &&
      went === other &&
      way.some((state) => pileOf(state, other) !== pileOf(before, other)),
    missedSpace: moved && spaces(end) > spaces(before),
    takenPlace: moved && step < 0 && placesFor(before, other).includes(went),
    couldWait: moved && step < 0 && went === other,
    couldStay: moved && step < 0 && went === 'home',
    neededInPlay:
      moved &&
      went === 'home' &&
      other !== undefined &&
      way.some((state) => placeOf(state, other) === card),
    wrongPlace: moved && step === 1 && place !== went,
    wrongOrder: moved && step > 1,
  };
}

test('every reason is true of its position, and every kind and habit occurs', () => {
  const random = seededRandom(1);
  const [kinds, habits, untrue] = [new Set(), new Set(), []];
  let known;
  for (const deal of range(1, soaked(30))) {
    const game = PLAYERS.hurried(deal);
    for (const { state, count } of game.steps.filter((step) => step.state.d.length)) {
      const better = bestTurn(solitaireView(state)).moves;
      const way = [state];
      for (const move of better.slice(0, -1)) way.push(stateAfter(way.at(-1), move));
      // Another empty corner or another space is the same move, which costs nothing.
      const effect = (move) =>
        `${move[0]} ${move !== 'd' && placeOf(stateAfter(state, move), state[move[0]].at(-1))}`;
      const others = solitaire
        .legalMoves(state)
        .filter((move) => isForGood(move) && effect(move) !== effect(better[0]));
      for (const played of shuffled(others, random).slice(0, 2)) {
        const reason = reasonFor(state, played, better);
        const { kind, saved, point, card, other } = reason;
        known = claims(reason, state, played, way);
        const isSaved =
          saved === undefined || (state.t.includes(saved) && !way.at(-1).t.includes(saved));
        const isPoint =
          point === undefined || [card, other].includes(way[point][better[point][0]].at(-1));
        if (!known[kind] || !isSaved || !isPoint) untrue.push({ deal, count, played, reason });
        kinds.add(kind);
        habits.add(habitOf(state, reason));
      }
    }
  }
  expect(untrue).toEqual([]);
  expect([...kinds].sort()).toEqual(Object.keys(known).sort());
  expect([...habits].sort()).toEqual([...HABITS].sort());
});

test('a card is said to have held up its suit only if it is in the waste and next to go home', () => {
  for (const deal of range(1, soaked(10))) {
    const { state } = PLAYERS.tidy(deal);
    const isNext = (card) => rankOf(card) === 0 || isHome(state, card - 1);
    const held = range(0, 51).filter((card) => heldUpSuit(state, card));
    expect(new Set(held)).toEqual(new Set(state.t.filter(isNext)));
  }
});
