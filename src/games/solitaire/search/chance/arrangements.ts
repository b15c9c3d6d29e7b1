import { DECK_SIZE, RANKS, SUITS, rankOf, suitOf, type Card } from '../../../../core/cards.ts';
import { safeRank } from '../../rules/auto-moves.ts';
import { homeOf, oneOf } from '../corners.ts';
import { PILES } from '../crowding.ts';
import { HOME, SPACE, type Step } from '../line.ts';
import { Queue } from '../queue.ts';
import { mix } from '../record-set.ts';
import { EMPTY, NONE } from '../stacks.ts';
import { FULL_STOCK } from '../stock.ts';
import { Inputs } from './inputs.ts';
import { WORDS, type Model } from './model.ts';
import type { OpenCards } from './open-cards.ts';

/** How many arrangements the fair player compares before each turn of the stock. */
export const FAIR_ARRANGEMENTS = 300;

/** The most that one search may store, with room for the last expansion to overshoot. */
const CAPACITY = 2048;
const SLOTS = 2 * CAPACITY;

// The fields of an arrangement, after its five piles.
const WASTE_SIZE = PILES;
const CORNERS = 6;
const HASH = 7;
const SITUATION = 8;
const PARENT = 9;
const CARD = 10;
const ONTO = 11;
const SCORE = 12;
const FIELDS = 13;

// Where the model's sums are kept: zeros, scratch, one for each size of the waste, each situation.
const ZEROS = 0;
const SCRATCH = WORDS;
const wasteSums = (size: number): number => (2 + size) * WORDS;
const situationSums = (situation: number): number => wasteSums(FULL_STOCK + 1 + situation);

const FROM_WASTE = PILES;
const IN_WASTE = HOME + 1;
const TWO = 1;
/** Taken off the score, in the queue, for each doubling of the arrangements seen of one situation. */
const STALENESS = 150;

/** What a card's lying on something adds to an arrangement's hash. The order of piles is ignored. */
const hashOf = (card: Card, onto: number): number => mix(mix(mix(1 + card + DECK_SIZE * onto)));

/**
 * A best-first search of the arrangements that can be reached without turning the stock. The model
 * scores each by the chance to win if the stock is turned there. An arrangement is known by its
 * index until the next search. A situation is its waste and its corners.
 */
export class Arrangements {
  best = NONE;
  /** Those that were scored. The others have a safe move home, which is made at once. */
  scored: number[] = [];
  private size = 0;
  private waste: OpenCards['waste'] = [];
  private queue = new Queue();
  private situationKeys: number[] = [];
  private readonly visits = new Int32Array(CAPACITY);
  private readonly fields = new Int32Array(CAPACITY * FIELDS);
  private readonly hashes = new Int32Array(SLOTS);
  private readonly sums = new Int32Array(situationSums(CAPACITY));
  private readonly inputs = new Inputs();
  private readonly piles = {
    top: new Int8Array(CAPACITY + DECK_SIZE).fill(NONE),
    under: new Int16Array(CAPACITY + DECK_SIZE),
  };
  private pileCount = 0;
  private readonly cross = new Int32Array(PILES);
  private readonly tops = new Int32Array(FROM_WASTE + 1);

  constructor(private readonly model: Model) {}

  /** Compares about `most` arrangements, and returns the chance of the best. */
  search(open: OpenCards, most: number): number {
    this.begin(open);
    this.hashes.fill(0);
    this.isNew(0);
    this.settle(0);
    while (this.queue.size && this.size < most) this.expand(this.queue.pop());
    return this.chance(this.best);
  }

  /** The chance if the stock is turned with the cards as they lie. */
  chanceAsItLies(open: OpenCards): number {
    this.begin(open);
    this.score(0);
    return this.chance(0);
  }

  /** Every input of the cards as they lie, for training. */
  inputsOf(open: OpenCards): Int32Array {
    const { inputs } = this;
    this.layOut(open);
    inputs.addStock(open);
    open.waste.forEach((_, place) => inputs.addWasteCard(place));
    inputs.addSituation(open.waste.length, open.corners);
    inputs.addCross(this.piles, this.crossOf(0), open.waste.length, open.corners);
    const list = inputs.list.slice(0, inputs.size);
    inputs.size = 0;
    return list;
  }

  chance(arrangement: number): number {
    return this.model.chance(this.get(arrangement, SCORE));
  }

  cards(arrangement: number): OpenCards {
    const { top, under } = this.piles;
    const cross: Card[][] = [];
    for (let place = 0; place < PILES; place++) {
      const cards: Card[] = [];
      for (let pile = this.get(arrangement, place); pile !== EMPTY; pile = under[pile]) {
        cards.push(top[pile]);
      }
      cross.push(cards.reverse());
    }
    const waste = this.waste.slice(0, this.get(arrangement, WASTE_SIZE));
    return { cross, waste, corners: this.get(arrangement, CORNERS) };
  }

  stepsTo(arrangement: number): Step[] {
    const steps: Step[] = [];
    for (let at = arrangement; at; at = this.get(at, PARENT)) {
      steps.push({ card: this.get(at, CARD), onto: this.get(at, ONTO) });
    }
    return steps.reverse();
  }

  private get(arrangement: number, field: number): number {
    return this.fields[arrangement * FIELDS + field];
  }

  private lay(pile: number, card: Card): number {
    this.piles.top[++this.pileCount] = card;
    this.piles.under[this.pileCount] = pile;
    return this.pileCount;
  }

  private layOut({ cross, waste, corners }: OpenCards): void {
    const { fields } = this;
    this.pileCount = 0;
    for (let place = 0; place < PILES; place++) {
      fields[place] = EMPTY;
      for (const card of cross[place]) fields[place] = this.lay(fields[place], card);
    }
    fields[WASTE_SIZE] = waste.length;
    fields[CORNERS] = corners;
    // Only differences count, and 0 marks a free slot.
    fields[HASH] = 1;
    fields[SITUATION] = NONE;
    this.waste = waste;
    this.size = 1;
  }

  private begin(open: OpenCards): void {
    const { inputs, model, sums } = this;
    this.layOut(open);
    this.best = NONE;
    this.scored = [];
    this.situationKeys = [];
    this.queue = new Queue();
    inputs.addStock(open);
    model.add(inputs, sums, ZEROS, wasteSums(0));
    for (let place = 0; place < open.waste.length; place++) {
      inputs.addWasteCard(place);
      model.add(inputs, sums, wasteSums(place), wasteSums(place + 1));
    }
  }

  /** Goes by the hash alone: a rare collision only loses one arrangement. */
  private isNew(arrangement: number): boolean {
    const { hashes } = this;
    const hash = this.get(arrangement, HASH);
    let slot = hash & (SLOTS - 1);
    while (hashes[slot] && hashes[slot] !== hash) slot = (slot + 1) & (SLOTS - 1);
    if (hashes[slot]) return false;
    hashes[slot] = hash;
    return true;
  }

  private top(arrangement: number, from: number): Card {
    if (from < PILES) return this.piles.top[this.get(arrangement, from)];
    const size = this.get(arrangement, WASTE_SIZE);
    return size ? this.waste[size - 1] : NONE;
  }

  private crossOf(arrangement: number): Int32Array {
    for (let place = 0; place < PILES; place++) this.cross[place] = this.get(arrangement, place);
    return this.cross;
  }

  private expand(arrangement: number): void {
    const { tops } = this;
    const corners = this.get(arrangement, CORNERS);
    for (let from = 0; from <= FROM_WASTE; from++) tops[from] = this.top(arrangement, from);
    const space = tops.indexOf(NONE);
    for (let from = 0; from <= FROM_WASTE; from++) {
      const card = tops[from];
      if (card === NONE) continue;
      if (homeOf(corners, suitOf(card)) === rankOf(card)) this.play(arrangement, from, HOME);
      const base = (rankOf(card) + 1) % RANKS;
      for (let to = 0; to < PILES; to++) {
        if (tops[to] !== NONE && rankOf(tops[to]) === base) this.play(arrangement, from, to);
      }
      // A lone card that moves to another space leaves the hash as it was, and so is dropped.
      if (space !== NONE && space < PILES) this.play(arrangement, from, space);
    }
  }

  private play(parent: number, from: number, to: number): void {
    const { fields, piles } = this;
    const card = this.top(parent, from);
    const rest = from < PILES ? piles.under[this.get(parent, from)] : NONE;
    const off = rest === NONE ? IN_WASTE : rest === EMPTY ? SPACE : piles.top[rest];
    const onto = to === HOME ? HOME : this.get(parent, to) === EMPTY ? SPACE : this.top(parent, to);
    const at = this.size * FIELDS;
    fields[at + HASH] = this.get(parent, HASH) ^ hashOf(card, off) ^ hashOf(card, onto);
    if (!this.isNew(this.size)) return;

    for (let field = 0; field <= CORNERS; field++) fields[at + field] = this.get(parent, field);
    if (from === FROM_WASTE) fields[at + WASTE_SIZE]--;
    else fields[at + from] = rest;
    if (to === HOME) fields[at + CORNERS] += oneOf(suitOf(card));
    else fields[at + to] = this.lay(fields[at + to], card);
    fields[at + SITUATION] = from < PILES && to < PILES ? this.get(parent, SITUATION) : NONE;
    fields[at + PARENT] = parent;
    fields[at + CARD] = card;
    fields[at + ONTO] = onto;
    this.settle(this.size++);
  }

  /** Makes a safe move home if there is one, and otherwise scores and queues the arrangement. */
  private settle(arrangement: number): void {
    const corners = this.get(arrangement, CORNERS);
    let shortest = RANKS;
    for (let suit = 0; suit < SUITS; suit++) shortest = Math.min(shortest, homeOf(corners, suit));
    // Like a person, it never keeps an Ace or a Two back.
    const safe = Math.max(safeRank(shortest), TWO);
    for (let from = 0; from <= FROM_WASTE; from++) {
      const card = this.top(arrangement, from);
      const rank = rankOf(card);
      if (card !== NONE && rank <= safe && homeOf(corners, suitOf(card)) === rank) {
        return this.play(arrangement, from, HOME);
      }
    }
    const score = this.score(arrangement);
    if (this.best === NONE || score > this.get(this.best, SCORE)) this.best = arrangement;
    this.scored.push(arrangement);
    const doublings = 31 - Math.clz32(++this.visits[this.get(arrangement, SITUATION)]);
    this.queue.push(arrangement, STALENESS * doublings - score);
  }

  private score(arrangement: number): number {
    const { fields, inputs, model, sums } = this;
    const at = arrangement * FIELDS;
    const wasteSize = fields[at + WASTE_SIZE];
    const corners = fields[at + CORNERS];
    if (fields[at + SITUATION] === NONE)
      fields[at + SITUATION] = this.situation(wasteSize, corners);
    inputs.addCross(this.piles, this.crossOf(arrangement), wasteSize, corners);
    model.add(inputs, sums, situationSums(fields[at + SITUATION]), SCRATCH);
    return (fields[at + SCORE] = model.score(sums, SCRATCH, inputs.left));
  }

  private situation(wasteSize: number, corners: number): number {
    const key = corners * DECK_SIZE + wasteSize;
    const known = this.situationKeys.lastIndexOf(key);
    if (known !== NONE) return known;
    const situation = this.situationKeys.push(key) - 1;
    this.visits[situation] = 0;
    this.inputs.addSituation(wasteSize, corners);
    this.model.add(this.inputs, this.sums, wasteSums(wasteSize), situationSums(situation));
    return situation;
  }
}
