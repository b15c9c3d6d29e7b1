import fc from 'fast-check';
import { expect, test } from 'vitest';
import { family, startFamily } from '../../../src/games/family/rules/rules.ts';
import { familyScene } from '../../../src/games/family/rules/scene.ts';
import { deckOf, seededRandom } from '../../../src/core/shuffle.ts';
import { solitaire, startSolitaire } from '../../../src/games/solitaire/rules/rules.ts';
import { solitaireScene } from '../../../src/games/solitaire/rules/scene.ts';
import { overlap } from '../../../src/ui/table/geometry.ts';
import { arrangeWithTray } from '../../../src/ui/table/tray-layout.ts';
import { arrangeWithSeats } from '../../../src/ui/table/seated-layout.ts';

const layoutTable = (scene, size, options = {}) =>
  (scene.piles[0].place === 'seat' ? arrangeWithSeats : arrangeWithTray)(scene, size, options);
import { soaked } from '../../support/soak.js';

/** The table's share of each screen, from the narrowest element to a desktop. */
const SIZES = [
  [280, 380],
  [320, 408],
  [390, 684],
  [388, 320],
  [412, 255],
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

test('a top card keeps its size and place, whatever lies under it', () => {
  forEveryLayout(({ piles }) => {
    const inGrid = piles.filter(({ pile }) => pile.cards.length && typeof pile.place === 'number');
    expect(inGrid.map(({ cards }) => cards.at(-1))).toEqual(inGrid.map(({ slot }) => slot));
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

const cardsFrom = (first, count, open = true) =>
  Array.from({ length: count }, (_, index) => ({
    id: first + index,
    ...(open && { face: first + index }),
  }));

/** The faces of a pile that can be read: on a tab, or on the bare edge of a card. */
function readable({ pile, cards, tabs = [] }, leastEdge) {
  const onTabs = tabs.filter(({ width, height }) => width >= 20 && height >= 14);
  const onCards = pile.cards.filter(
    (_, index) => (cards[index + 1]?.x ?? Infinity) - cards[index].x >= leastEdge,
  );
  return [...onTabs, ...onCards].map(({ face }) => face);
}

test.each([
  [360, 490],
  [390, 684],
  [649, 390],
  [1123, 900],
])('at %i by %i, every card of a cross pile of up to 13 can be read', (width, height) => {
  for (let count = 1; count <= 13; count++) {
    const piles = [3, 4, 5].map((place, index) => ({
      name: 'wce'[index],
      place,
      spread: 'all',
      cards: cardsFrom(13 * index, count),
    }));
    const layout = layoutTable({ piles }, { width, height });
    for (const pile of layout.piles) {
      expect(readable(pile, 16)).toEqual(pile.pile.cards.map(({ face }) => face));
      expect(pile.top).toEqual(pile.slot);
      expect(pile.tabs?.filter((tab) => overlap(tab, pile.top) > 0.01) ?? []).toEqual([]);
    }
  }
});

function layOutWaste(count, width, height, leftHanded) {
  const piles = [
    { name: 's', place: 7, cards: [] },
    { name: 't', place: 'tray', spread: 'all', cards: cardsFrom(0, count) },
    { name: 'd', place: 'tray', cards: [] },
  ];
  return layoutTable({ piles }, { width, height }, { leftHanded }).piles;
}

test.each([
  [320, 408],
  [360, 490],
  [390, 684],
  [649, 390],
  [820, 1000],
  [1440, 730],
])(
  'at %i by %i the whole waste can be read, with the next card nearest to the top one',
  (width, height) => {
    for (const count of [2, 18, 25, 37, 47]) {
      const [south, waste, stock] = layOutWaste(count, width, height, count % 2 === 1);
      expect(readable(waste, 16)).toEqual(waste.pile.cards.map(({ face }) => face));
      const taken = [south.slot, waste.top, stock.top, stock.list ?? stock.top];
      expect(waste.tabs.filter((tab) => taken.some((one) => overlap(tab, one) > 0))).toEqual([]);
      const next = waste.tabs.at(-1);
      const around = { x: next.x - 20, y: next.y - 20, width: next.width + 40, height: 40 };
      expect(overlap(around, waste.top)).toBeGreaterThan(0);
    }
  },
);

test('where it has no room the waste folds, and opens clear of the cross', () => {
  const [south, waste] = layOutWaste(40, 260, 310);
  const faces = waste.pile.cards.map(({ face }) => face);
  expect(waste.tabs.map(({ face }) => face)).toEqual([
    undefined,
    ...faces.slice(-waste.tabs.length, -1),
  ]);
  expect(waste.opened.tabs().map(({ face }) => face)).toEqual(faces);
  expect(overlap(waste.opened.area, south.slot)).toBe(0);
});

test.each([
  [320, 408, 38],
  [390, 684, 75],
  [649, 390, 60],
  [820, 1000, 100],
  [1123, 900, 120],
])(
  'at %i by %i, six open hands leave cards %i wide, and my seat is by my hand',
  (width, height, least) => {
    const scene = familyScene(deckOf(1), startFamily(1, 6).state, 2, true);
    const { cardWidth, hand, piles } = layoutTable(scene, { width, height }, { nearSeat: 'seat2' });
    expect(cardWidth).toBeGreaterThanOrEqual(least);
    const around = {
      x: hand.x - 16,
      y: hand.y - 16,
      width: hand.width + 32,
      height: hand.height + 32,
    };
    expect(overlap(piles[2].extent, around)).toBeGreaterThan(0);
  },
);

test.each(SIZES)('two to six seats fit %i by %i, with hands hidden or open', (width, height) => {
  const table = { x: 0, y: 0, width, height };
  for (const seats of [2, 3, 4, 5, 6]) {
    for (const open of width >= 390 && height >= 390 ? [false, true] : [false]) {
      const piles = Array.from({ length: seats }, (_, seat) => ({
        name: `seat${seat}`,
        place: 'seat',
        cards: cardsFrom(7 * seat, 7, open),
      }));
      const layout = layoutTable({ piles }, table);
      const boxes = [layout.grid, layout.hand, ...layout.piles.map(({ extent }) => extent)];
      for (const [index, one] of boxes.entries()) {
        expect(overlap(one, table)).toBeCloseTo(overlap(one, one));
        expect(boxes.slice(0, index).filter((other) => overlap(one, other) > 1)).toEqual([]);
      }
      for (const seat of layout.piles) {
        expect(seat.plate.name.width).toBeGreaterThanOrEqual(54);
        if (open) expect(new Set(readable(seat, 10)).size, `${seats} seats`).toBe(7);
      }
    }
  }
});
