import { ACE, DECK_SIZE, KING, RANKS, SUITS, rankOf, suitOf } from '../../engine/cards.ts';
import type { Card } from '../../engine/cards.ts';
import { CROSS, homeCount, type SolitaireState } from '../../engine/solitaire/rules.ts';
import { HOME, SPACE, TURN, type Step } from './line.ts';
import { Queue } from './queue.ts';
import { Table } from './table.ts';

export const SEEING = { waste: 44, blocking: 203, low: 11, pile: 53, home: -79, wrap: 2600 };
export const FAIR = { waste: 13, blocking: 69, low: 30, pile: 162, home: -77, wrap: 4400 };

const PILES = CROSS.length;
const [UNDER, CARD, COST] = [0, 1, 2];
const [LEFT, WASTE, CORNERS, SITUATION_COST, SEEN] = [0, 1, 2, 3, 4];
const [SITUATION, PARENT, MOVE] = [5, 6, 7];
const NONE = -1;

const homeOf = (corners: number, suit: number): number => (corners >> (4 * suit)) & 15;

export class Search {
  found = NONE;
  private readonly piles = new Table(2, 3);
  private readonly wastes = new Table(2, 3);
  private readonly situations = new Table(3, 5);
  private readonly nodes = new Table(6, 8);
  private readonly queues: Queue[];
  private waiting = 0;

  constructor(
    private readonly state: SolitaireState,
    private readonly weights: typeof SEEING,
    private readonly goal = DECK_SIZE,
  ) {
    this.queues = Array.from({ length: state.d.length + 1 }, () => new Queue());
    this.piles.internPair(NONE, NONE);
    this.wastes.internPair(NONE, NONE);
    let corners = 0;
    for (let suit = 0; suit < SUITS; suit++) corners += homeCount(state, suit) << (4 * suit);
    const waste = state.t.reduce((under, card) => this.wasteWith(under, card), 0);
    this.nodes.key.set(
      CROSS.map((name) => state[name].reduce((under, card) => this.pileWith(under, card), 0)),
    );
    this.store(NONE, this.situation(state.d.length, waste, corners), 0);
  }

  get size(): number {
    return this.nodes.size;
  }

  get open(): boolean {
    return this.found < 0 && this.waiting > 0;
  }

  run(limit: number): void {
    while (this.open && this.size < limit) {
      for (let left = this.queues.length; left--;) {
        const queue = this.queues[left];
        for (let turn = left ? 6 : 40; turn-- && queue.size && this.open && this.size < limit;) {
          this.waiting--;
          this.expand(queue.pop());
        }
      }
    }
  }

  cheapest(changed: boolean): number {
    let best = NONE;
    for (let node = 0; node < this.size; node++) {
      if (changed && !this.nodes.get(node, SITUATION)) continue;
      if (best < 0 || this.cost(node) < this.cost(best)) best = node;
    }
    return best;
  }

  stepsTo(node: number): Step[] {
    const steps: Step[] = [];
    for (; node > 0; node = this.nodes.get(node, PARENT)) {
      const move = this.nodes.get(node, MOVE);
      steps.push({ card: move & 63, onto: move >> 6 });
    }
    return steps.reverse();
  }

  private cost(node: number): number {
    let cost = this.situations.get(this.nodes.get(node, SITUATION), SITUATION_COST);
    for (let place = 0; place < PILES; place++) {
      cost += this.piles.get(this.nodes.get(node, place), COST);
    }
    return cost;
  }

  private pileWith(under: number, card: Card): number {
    const { piles, weights } = this;
    const pile = piles.internPair(under, card);
    const own = under ? (rankOf(card) === KING ? weights.wrap : 0) : weights.pile;
    piles.set(pile, COST, piles.get(under, COST) + own);
    return pile;
  }

  private wasteWith(under: number, card: Card): number {
    const { wastes, weights } = this;
    const fresh = wastes.size;
    const waste = wastes.internPair(under, card);
    if (waste === fresh) {
      let blocking = 0;
      for (let below = under; below; below = wastes.get(below, UNDER)) {
        const other = wastes.get(below, CARD);
        if (other < card && suitOf(other) === suitOf(card)) blocking = weights.blocking;
      }
      const own = weights.waste + blocking + weights.low * (KING - rankOf(card));
      wastes.set(waste, COST, wastes.get(under, COST) + own);
    }
    return waste;
  }

  private situation(left: number, waste: number, corners: number): number {
    const { situations } = this;
    situations.key[CORNERS] = corners;
    const situation = situations.internPair(left, waste);
    const cost = this.wastes.get(waste, COST) + this.weights.home * this.homeTotal(corners);
    situations.set(situation, SITUATION_COST, cost);
    return situation;
  }

  private homeTotal(corners: number): number {
    return homeOf(corners, 0) + homeOf(corners, 1) + homeOf(corners, 2) + homeOf(corners, 3);
  }

  private store(parent: number, situation: number, move: number): void {
    const { nodes, situations } = this;
    const { key } = nodes;
    for (let next = 1; next < PILES; next++) {
      const pile = key[next];
      let place = next;
      for (; place && key[place - 1] > pile; place--) key[place] = key[place - 1];
      key[place] = pile;
    }
    key[SITUATION] = situation;
    const node = nodes.size;
    if (nodes.intern() !== node) return;
    nodes.set(node, PARENT, parent);
    nodes.set(node, MOVE, move);
    if (this.homeTotal(situations.get(situation, CORNERS)) >= this.goal) this.found = node;
    const seen = situations.get(situation, SEEN) + 1;
    situations.set(situation, SEEN, seen);
    this.waiting++;
    const cost = this.cost(node) + Math.round(118 * Math.log2(seen));
    this.queues[situations.get(situation, LEFT)].push(node, cost);
  }

  /** Plays the top card of a pile, or of the waste when `from` is past the piles. */
  private play(node: number, from: number, card: Card, to: number): void {
    const { nodes, piles, situations } = this;
    const { key } = nodes;
    let situation = nodes.get(node, SITUATION);
    let waste = situations.get(situation, WASTE);
    let corners = situations.get(situation, CORNERS);
    let onto = HOME;
    for (let place = 0; place < PILES; place++) key[place] = nodes.get(node, place);
    if (from < PILES) key[from] = piles.get(key[from], UNDER);
    else waste = this.wastes.get(waste, UNDER);
    if (to === HOME) corners += 1 << (4 * suitOf(card));
    else {
      onto = key[to] ? piles.get(key[to], CARD) : SPACE;
      key[to] = this.pileWith(key[to], card);
    }
    if (from === PILES || to === HOME) {
      situation = this.situation(situations.get(situation, LEFT), waste, corners);
    }
    this.store(node, situation, card | (onto << 6));
  }

  private top(node: number, from: number): Card {
    return from < PILES
      ? this.piles.get(this.nodes.get(node, from), CARD)
      : this.wastes.get(this.situations.get(this.nodes.get(node, SITUATION), WASTE), CARD);
  }

  private expand(node: number): void {
    const { nodes, situations } = this;
    const situation = nodes.get(node, SITUATION);
    const corners = situations.get(situation, CORNERS);
    let lowest = RANKS;
    for (let suit = 0; suit < SUITS; suit++) lowest = Math.min(lowest, homeOf(corners, suit));
    for (let from = 0; from <= PILES; from++) {
      const card = this.top(node, from);
      if (card < 0 || homeOf(corners, suitOf(card)) !== rankOf(card)) continue;
      this.play(node, from, card, HOME);
      if (lowest > ACE && rankOf(card) <= lowest + 1) return;
    }
    for (let from = 0; from <= PILES; from++) {
      const card = this.top(node, from);
      if (card < 0) continue;
      for (let to = PILES; to--;) {
        const under = this.top(node, to);
        if (under < 0 || rankOf(under) === (rankOf(card) + 1) % RANKS) {
          this.play(node, from, card, to);
        }
        if (under < 0) break;
      }
    }
    const left = situations.get(situation, LEFT);
    if (left) {
      const waste = this.wasteWith(situations.get(situation, WASTE), this.state.d[left - 1]);
      for (let place = 0; place < PILES; place++) nodes.key[place] = nodes.get(node, place);
      this.store(node, this.situation(left - 1, waste, corners), TURN << 6);
    }
  }
}
