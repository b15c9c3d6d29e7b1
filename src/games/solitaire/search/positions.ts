import { ACE, KING, RANKS, SUITS, rankOf, suitOf, type Card } from '../../../core/cards.ts';
import { safeRank } from '../rules/auto-moves.ts';
import { CROSS, type SolitaireState } from '../rules/rules.ts';
import { cornersOf, homeOf, oneOf, shortestOf } from './corners.ts';
import { PILES } from './crowding.ts';
import { HOME, SPACE, TURN, type Step } from './line.ts';
import { Situations } from './situations.ts';
import { EMPTY, NONE, Piles, Wastes, sortPiles } from './stacks.ts';
import { Stock } from './stock.ts';
import { RecordSet } from './record-set.ts';
import { FAIR, SEEING } from './weights.ts';

// The fields of a stored position. Its key is the five piles of the cross, sorted, and its situation
// (see situations.ts). `left` always means the number of cards left in the stock.
const SITUATION = PILES;
const PARENT = 6;
/** The step from the parent, and how many cards have been laid on the cross since the start. */
const ARRIVAL = 7;
const FIELDS = 8;
const CARD_BITS = 6;
const CARD_MASK = (1 << CARD_BITS) - 1;
const LAID_SHIFT = 2 * CARD_BITS;
const cardOf = (arrival: number): Card => arrival & CARD_MASK;
const ontoOf = (arrival: number): number => (arrival >> CARD_BITS) & CARD_MASK;

/** As a place to take a card from, the waste comes after the piles. */
const FROM_WASTE = PILES;
const TWO = 1;
const START = 0;

export interface Variant {
  /** The stock's order is unknown: it is never turned, and counts only as a set of cards. */
  readonly fair?: boolean;
  /** Ignore suits in the cross. That game is easier, so a loss in it proves a loss in the real one. */
  readonly ranksOnly?: boolean;
  /** Keep positions from which the game cannot be won. */
  readonly keepLost?: boolean;
}

/** The positions reached from one start, packed, and the moves between them. */
export abstract class Positions {
  protected readonly stored = new RecordSet(SITUATION + 1, FIELDS);
  protected readonly situations: Situations;
  private readonly wastes: Wastes;
  private readonly piles: Piles;
  private readonly stock: Stock;
  private readonly tops = new Int32Array(FROM_WASTE + 1);

  constructor(
    private readonly state: SolitaireState,
    private readonly variant: Variant,
  ) {
    const weights = variant.fair ? FAIR : SEEING;
    this.stock = new Stock(state.d, !variant.fair);
    this.piles = new Piles(weights);
    this.wastes = new Wastes(weights, this.stock, variant.keepLost ? undefined : cornersOf(state));
    this.situations = new Situations(weights, this.stock, this.wastes);
  }

  /** Whether there is room to store another position. */
  protected abstract admit(): boolean;
  /** Called for each new position, except one with a safe move home: that move is made at once instead. */
  protected abstract reached(position: number): void;

  stepsTo(position: number): Step[] {
    const steps: Step[] = [];
    for (; position > START; position = this.stored.get(position, PARENT)) {
      const arrival = this.stored.get(position, ARRIVAL);
      steps.push({ card: cardOf(arrival), onto: ontoOf(arrival) });
    }
    return steps.reverse();
  }

  protected situation(position: number): number {
    return this.stored.get(position, SITUATION);
  }

  protected laid(position: number): number {
    return this.stored.get(position, ARRIVAL) >> LAID_SHIFT;
  }

  /** The cost of the position that has just been reached. */
  protected cost(position: number): number {
    return this.situations.costWith(this.situation(position), this.piles, this.stored.key);
  }

  protected addStart(): void {
    const { state } = this;
    const waste = this.wastes.of(state.t);
    CROSS.forEach((name, place) => {
      this.stored.key[place] = state[name].reduce((pile, card) => this.lay(pile, card), EMPTY);
    });
    this.add(START, this.situations.of(state.d.length, waste, cornersOf(state)), 0, TURN);
  }

  /** Adds the positions one move away. */
  protected expand(position: number): void {
    const { stored, situations, tops } = this;
    this.sendHome(position, KING, false);
    for (let from = 0; from <= FROM_WASTE; from++) tops[from] = this.top(position, from);
    // Wherever the card that has just been laid could go next, it could have gone straight away.
    const arrival = stored.get(position, ARRIVAL);
    const justLaid = ontoOf(arrival) <= SPACE && !this.variant.ranksOnly ? cardOf(arrival) : NONE;
    for (let from = 0; from <= FROM_WASTE; from++) {
      const card = tops[from];
      if (card === NONE || card === justLaid) continue;
      const base = (rankOf(card) + 1) % RANKS;
      for (let to = 0; to < PILES; to++) {
        if (tops[to] !== NONE && rankOf(tops[to]) === base) this.play(position, from, card, to);
      }
      const alone = from < PILES && this.piles.under(stored.get(position, from)) === EMPTY;
      if (tops[0] === NONE && !alone) this.play(position, from, card, 0);
    }

    const situation = this.situation(position);
    const left = situations.left(situation);
    // A move within the cross can as well be made after the turn, so only that order is tried.
    const shifted = position > START && this.situation(stored.get(position, PARENT)) === situation;
    if (!left || shifted || this.variant.fair) return;
    const waste = this.wastes.with(situations.waste(situation), this.stock.cards[left - 1]);
    this.copyPiles(position);
    this.add(position, situations.of(left - 1, waste, situations.corners(situation)), 0, TURN);
  }

  private top(position: number, from: number): Card {
    return from === FROM_WASTE
      ? this.wastes.top(this.situations.waste(this.situation(position)))
      : this.piles.top(this.stored.get(position, from));
  }

  private lay(pile: number, card: Card): number {
    return this.piles.with(pile, this.variant.ranksOnly ? rankOf(card) : card);
  }

  private copyPiles(position: number): void {
    const { stored } = this;
    for (let place = 0; place < PILES; place++) stored.key[place] = stored.get(position, place);
  }

  /** Tries the moves home up to a rank. With `firstOnly` it stops after one, and returns true. */
  private sendHome(position: number, highest: number, firstOnly: boolean): boolean {
    const situation = this.situation(position);
    const corners = this.situations.corners(situation);
    for (let from = 0; from <= FROM_WASTE; from++) {
      const top = this.top(position, from);
      const rank = rankOf(top);
      if (top === NONE || rank > highest) continue;
      const anySuit = this.variant.ranksOnly && from < PILES;
      const last = anySuit ? SUITS - 1 : suitOf(top);
      for (let suit = suitOf(top); suit <= last; suit++) {
        if (homeOf(corners, suit) !== rank) continue;
        if (anySuit && this.situations.hiddenRanks(situation, suit) & (1 << rank)) continue;
        this.play(position, from, suit * RANKS + rank, HOME);
        if (firstOnly) return true;
      }
    }
    return false;
  }

  private play(position: number, from: number, card: Card, to: number): void {
    const { piles, situations } = this;
    const { key } = this.stored;
    let situation = this.situation(position);
    let waste = situations.waste(situation);
    let corners = situations.corners(situation);
    let onto = HOME;
    this.copyPiles(position);
    if (from === FROM_WASTE) waste = this.wastes.under(waste);
    else key[from] = piles.under(key[from]);
    if (to === HOME) {
      corners += oneOf(suitOf(card));
    } else {
      onto = key[to] === EMPTY ? SPACE : piles.top(key[to]);
      key[to] = this.lay(key[to], card);
    }
    if (from === FROM_WASTE || to === HOME) {
      situation = situations.of(situations.left(situation), waste, corners);
    }
    this.add(position, situation, card, onto);
  }

  /** Adds the position whose piles are in `stored.key`. */
  private add(parent: number, situation: number, card: Card, onto: number): void {
    if (situation === NONE || !this.admit()) return;
    const { stored } = this;
    const { key, size: fresh } = stored;
    sortPiles(key);
    key[SITUATION] = situation;
    const position = stored.intern();
    const laid = this.laid(parent) + (onto <= SPACE ? 1 : 0);
    if (position !== fresh && laid >= this.laid(position)) return;
    stored.set(position, PARENT, parent);
    stored.set(position, ARRIVAL, card | (onto << CARD_BITS) | (laid << LAID_SHIFT));
    if (position !== fresh) return;

    const shortest = shortestOf(this.situations.corners(situation));
    // A guess proves nothing, so like a person it never keeps an Ace or a two back.
    const safe = Math.max(safeRank(shortest), this.variant.fair ? TWO : NONE);
    if (safe < ACE || !this.sendHome(position, safe, true)) this.reached(position);
  }
}
