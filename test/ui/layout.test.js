import fc from 'fast-check';
import { expect, test } from 'vitest';
import { family, startFamily } from '../../src/games/family/rules/rules.ts';
import { familyScene } from '../../src/games/family/rules/scene.ts';
import { deckOf, seededRandom } from '../../src/core/shuffle.ts';
import { solitaire, startSolitaire } from '../../src/games/solitaire/rules/rules.ts';
import { solitaireScene } from '../../src/games/solitaire/rules/scene.ts';
import { overlap } from '../../src/ui/table/geometry.ts';
import { layoutTable } from '../../src/ui/table/layout.ts';
import { soaked } from '../support/soak.js';

/** The table's share of each screen, from the narrowest element to a desktop. */
const SIZES = [
  [280, 380],
  [320, 408],
  [390, 684],
  [388, 320],
  [658, 390],
  [820, 1000],
  [1150, 900],
];

function wander(rules, log, seed, length) {
  const random = seededRandom(seed);
  for (let count = 0; count < length; count++) {
    const moves = rules.legalMoves(log.state);
    if (moves.length) log = log.play(moves[Math.floor(random() * moves.length)]);
  }
  return log.state;
}

const scenes = fc
  .tuple(fc.integer({ min: 1, max: 9999 }), fc.nat(150), fc.integer({ min: 1, max: 4 }))
  .map(([deal, length, players]) =>
    players === 1
      ? solitaireScene(deckOf(deal), wander(solitaire, startSolitaire(deal), deal, length))
      : familyScene(deckOf(deal), wander(family, startFamily(deal, players), deal, length), 0),
  );

function forEveryLayout(check) {
  const property = fc.property(
    scenes,
    fc.constantFrom(...SIZES),
    fc.boolean(),
    (scene, [width, height], left) => {
      check(layoutTable(scene, { width, height }, { leftHanded: left }), {
        x: 0,
        y: 0,
        width,
        height,
      });
    },
  );
  fc.assert(property, { seed: 7, numRuns: soaked(125) });
}

test('all 52 cards lie on the table, and no two piles overlap', () => {
  forEveryLayout(({ cards, piles }, table) => {
    expect(cards.filter(Boolean)).toHaveLength(52);
    expect(cards.filter((card) => overlap(card, table) < overlap(card, card) - 1)).toEqual([]);
    const clashes = piles.filter((pile, index) =>
      piles.slice(0, index).some((other) => overlap(pile.extent, other.extent) > 1),
    );
    expect(clashes).toEqual([]);
  });
});

test('every pile and every card in hand is a target of 24 px or more', () => {
  forEveryLayout(({ piles }) => {
    expect(piles.filter(({ top }) => Math.min(top.width, top.height) < 24)).toEqual([]);
  });
});

test('a family pile shows the index of its bottom card', () => {
  forEveryLayout(({ piles, cardWidth }) => {
    for (const { pile, cards } of piles) {
      if (pile.spread !== 'ends' || cards.length < 2) continue;
      expect(cards[1].x - cards[0].x).toBeGreaterThanOrEqual(Math.min(16, 0.26 * cardWidth));
    }
  });
});

test.each(SIZES)('the largest possible hand fits %i by %i', (width, height) => {
  const { state } = startFamily(1, 2).replay('d p '.repeat(34).trim().split(' ')).log;
  const { piles } = layoutTable(familyScene(deckOf(1), state, 0), { width, height });
  const hand = piles.filter(({ pile }) => pile.place === 'hand');
  expect(hand).toHaveLength(24);
  expect(hand.filter(({ top }) => Math.min(top.width, top.height) < 24)).toEqual([]);
});
