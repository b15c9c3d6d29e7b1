import { expect, test } from 'vitest';
import { KING, RANKS, SUITS, cardText, rankOf, suitOf } from '../../../../../src/core/cards.ts';
import { seededRandom, shuffled } from '../../../../../src/core/shuffle.ts';
import { buildsOn } from '../../../../../src/games/solitaire/rules/rules.ts';
import { Budget } from '../../../../../src/games/solitaire/search/deep/budget.ts';
import { Clusters } from '../../../../../src/games/solitaire/search/deep/clusters.ts';
import { Chains, STANDS_FOR } from '../../../../../src/games/solitaire/search/deep/orders.ts';
import { Piles } from '../../../../../src/games/solitaire/search/stacks.ts';
import { SEEING } from '../../../../../src/games/solitaire/search/weights.ts';
import { range } from '../../../../support/search.js';
import { soaked } from '../../../../support/soak.js';

const MOST_ARRANGEMENTS = 600;
const keyOf = (cross) => cross.map(String).sort().join('|');

/** By trying every move. Undefined if there are too many. */
function arrangementsInReach(start) {
  const found = new Map([[keyOf(start), start]]);
  for (const cross of found.values()) {
    if (found.size > MOST_ARRANGEMENTS) return undefined;
    cross.forEach((pile, from) =>
      cross.forEach((other, to) => {
        if (!pile.length || (other.length && !buildsOn(pile.at(-1), other.at(-1)))) return;
        const next = cross.with(from, pile.slice(0, -1)).with(to, [...other, pile.at(-1)]);
        if (!found.has(keyOf(next))) found.set(keyOf(next), next);
      }),
    );
  }
  return [...found.keys()].sort();
}

/** Every member under every mix of swaps. */
function arrangementsInCluster(cross) {
  const piles = new Piles(SEEING);
  const clusters = new Clusters(piles, new Chains(), new Budget(Infinity));
  const { first, end, swaps } = clusters.locate(
    cross.map((pile) => piles.of(pile)),
    new Int32Array(RANKS),
  );
  let found = range(first, end - 1).map((index) =>
    clusters.member(index).map((pile) => piles.cards(pile)),
  );
  for (const rank of new Set(cross.flat().map(rankOf))) {
    const orders = range(0, 23)
      .map((bit) => swaps[rank] & (1 << bit))
      .filter(Boolean);
    const relabel = (card, order) =>
      rankOf(card) === rank
        ? STANDS_FOR[suitOf(card)].findIndex((some) => some & order) * RANKS + rank
        : card;
    const all = found.flatMap((member) =>
      orders.map((order) => member.map((pile) => pile.map((card) => relabel(card, order)))),
    );
    found = [...new Map(all.map((each) => [keyOf(each), each])).values()];
  }
  return { keys: found.map(keyOf).sort(), members: end - first };
}

/** Its piles begin on nearly equal ranks, which is where cards change places, or just fail to. */
function crowdedCross(random) {
  const below = (bound) => Math.floor(random() * bound);
  const suits = range(0, KING).map(() => shuffled(range(0, SUITS - 1), random));
  const highest = below(RANKS);
  return range(1, 5).map(() => {
    const pile = [];
    let rank = (highest + RANKS - below(2) * below(5)) % RANKS;
    for (let length = below(6); length && suits[rank].length; length--) {
      pile.push(suits[rank].pop() * RANKS + rank);
      rank = (rank + KING) % RANKS;
    }
    return pile;
  });
}

test('a cluster stands for just the arrangements that are in reach', () => {
  const random = seededRandom(3);
  let shortened = 0;
  for (let tried = 0; tried < soaked(200);) {
    const cross = crowdedCross(random);
    const inReach = arrangementsInReach(cross);
    if (!inReach) continue;
    tried++;
    const { keys, members } = arrangementsInCluster(cross);
    expect(keys, cross.map((pile) => pile.map(cardText).join(' ')).join(' / ')).toEqual(inReach);
    if (members < inReach.length) shortened++;
  }
  expect(shortened).toBeGreaterThan(soaked(80));
});
