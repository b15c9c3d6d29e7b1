import { RANKS, SUITS, cardText, rankOf, suitOf } from '../../src/core/cards.ts';
import { shuffled } from '../../src/core/shuffle.ts';
import {
  CROSS,
  buildsOn,
  homeCount,
  startSolitaire,
} from '../../src/games/solitaire/rules/rules.ts';
import { readDealLines } from './data.js';

export const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, offset) => first + offset);

export const suitCards = (suit, count = RANKS) => range(suit * RANKS, suit * RANKS + count - 1);

export const middleGames = () =>
  readDealLines('positions.txt').map(({ deal, words }) => startSolitaire(deal).replay(words).log);

export const cardsOf = (state) =>
  Object.entries(state).map(([name, pile]) => `${name}: ${pile.map(cardText).join(' ')}`);

export const emptyTable = () =>
  Object.fromEntries([...CROSS, ...'1234td'].map((pile) => [pile, []]));

/**
 * A position with 16 to 30 cards still to go home, and up to four in the stock. Often one suit has
 * not been started, so that Aces, and Kings on Aces, are in play.
 */
export function latePosition(random) {
  const below = (bound) => Math.floor(random() * bound);
  const home = Array(SUITS).fill(RANKS);
  if (random() < 0.3) home[below(SUITS)] = below(2);
  const atHome = 36 - below(15);
  while (home.reduce((sum, count) => sum + count) > atHome) {
    const suit = below(SUITS);
    if (home[suit]) home[suit]--;
  }
  const state = emptyTable();
  home.forEach((count, suit) => (state[suit + 1] = suitCards(suit, count)));
  const out = home.flatMap((count, suit) => suitCards(suit).slice(count));
  // Low cards tend to lie deep in the waste, as they do in games that are in doubt.
  const disorder = 2 + below(20);
  const depth = new Map(out.map((card) => [card, rankOf(card) + random() * disorder]));
  const cards = shuffled(out, random);
  state.d = cards.splice(0, Math.max(0, below(8) - 3));
  for (const card of cards.splice(0, below(12)).sort((a, b) => rankOf(b) - rankOf(a))) {
    const fits = (pile) => !pile.length || buildsOn(card, pile.at(-1));
    (
      shuffled(CROSS, random)
        .map((name) => state[name])
        .find(fits) ?? cards
    ).push(card);
  }
  state.t = cards.sort((a, b) => depth.get(a) - depth.get(b));
  return state;
}

/**
 * Plain exhaustive search, with no pruning and no code of the solver's: can `goal` cards be brought
 * home? Undefined if that takes more than `limit` positions. A pile is a string, a card a character.
 */
export function canBringHome(state, goal, limit) {
  const text = (pile) => String.fromCharCode(...pile);
  const seen = new Set();
  const home = range(0, SUITS - 1).map((suit) => homeCount(state, suit));
  const todo = [{ piles: [...CROSS, 't'].map((name) => text(state[name])), home, stock: state.d }];
  const WASTE = CROSS.length;
  while (todo.length) {
    const { piles, home, stock } = todo.pop();
    if (home[0] + home[1] + home[2] + home[3] >= goal) return true;
    const key = `${piles.slice(0, WASTE).sort().join('|')}|${piles[WASTE]}|${stock.length}`;
    if (seen.has(key)) continue;
    if (seen.add(key).size > limit) return undefined;

    if (stock.length) {
      const turned = piles.with(WASTE, piles[WASTE] + text(stock.slice(-1)));
      todo.push({ piles: turned, home, stock: stock.slice(0, -1) });
    }
    const homeward = [];
    const tops = piles.map((pile) => pile.charCodeAt(pile.length - 1));
    tops.forEach((card, from) => {
      if (!piles[from]) return;
      const rest = piles.with(from, piles[from].slice(0, -1));
      for (let to = 0; to < WASTE; to++) {
        if (to === from || (piles[to] && !buildsOn(card, tops[to]))) continue;
        todo.push({ piles: rest.with(to, piles[to] + text([card])), home, stock });
      }
      if (home[suitOf(card)] === rankOf(card)) {
        homeward.push({ piles: rest, home: home.with(suitOf(card), rankOf(card) + 1), stock });
      }
    });
    todo.push(...homeward);
  }
  return false;
}
