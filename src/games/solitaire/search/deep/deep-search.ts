import { DECK_SIZE, RANKS, SUITS, rankOf, suitOf, type Card } from '../../../../core/cards.ts';
import type { Task } from '../../../../core/task.ts';
import { safeRank } from '../../rules/auto-moves.ts';
import { CROSS, type SolitaireState } from '../../rules/rules.ts';
import { cornersOf, homeOf, oneOf, shortestOf } from '../corners.ts';
import { Frontier } from '../frontier.ts';
import { Situations } from '../situations.ts';
import { EMPTY, NONE, Piles, Wastes } from '../stacks.ts';
import { Stock } from '../stock.ts';
import { QUEUE_ORDERS, SEEING } from '../weights.ts';
import type { Budget } from './budget.ts';
import { Bundles } from './bundles.ts';
import { Clusters } from './clusters.ts';
import { Exits, type Way } from './exits.ts';
import { Foresight } from './foresight.ts';
import { Chains, standingFor } from './orders.ts';

const EXPANSIONS_PER_PAUSE = 500;
const STATES_PER_PAUSE = 1500;

/**
 * The search for hard positions. The plain one spends nearly all its states on rearranging the cross,
 * so this one moves from bundle to bundle, by the moves that cannot be taken back. It misses no win.
 */
export class DeepSearch {
  readonly piles = new Piles(SEEING);
  readonly situations: Situations;
  readonly clusters: Clusters;
  readonly bundles: Bundles;
  private readonly stock: Stock;
  private readonly wastes: Wastes;
  private readonly exits: Exits;
  private readonly frontier: Frontier;
  private readonly chains = new Chains();
  private won = NONE;

  constructor(
    readonly state: SolitaireState,
    readonly budget: Budget,
  ) {
    const stock = (this.stock = new Stock(state.d, true));
    const wastes = (this.wastes = new Wastes(SEEING, stock, cornersOf(state)));
    this.situations = new Situations(SEEING, stock, wastes, new Foresight(stock, wastes));
    this.clusters = new Clusters(this.piles, this.chains, budget);
    this.exits = new Exits(this.piles, this.chains, this.clusters);
    this.bundles = new Bundles(budget);
    this.frontier = new Frontier(state.d.length);
  }

  /** Returns the bundle in which the game is won, or NONE if it is lost. */
  *run(): Task<number> {
    const { frontier, budget } = this;
    this.addStart();
    while (frontier.size && this.won === NONE) {
      const pause = budget.spent + STATES_PER_PAUSE;
      for (let count = 0; count < EXPANSIONS_PER_PAUSE && budget.spent < pause; count++)
        if (frontier.size && this.won === NONE) this.expand(frontier.pop());
      yield;
    }
    return this.won;
  }

  private addStart(): void {
    const { state, chains } = this;
    const { draft } = this.bundles;
    const { id, swaps } = this.clusters.locate(
      CROSS.map((name) => this.piles.of(state[name])),
      draft,
    );
    for (let rank = 0; rank < RANKS; rank++) draft[rank] = chains.of(draft[rank], swaps[rank]);
    const waste = this.wastes.of(state.t);
    this.add(this.situations.of(state.d.length, waste, cornersOf(state)), id, NONE, NONE);
  }

  private expand(bundle: number): void {
    const { bundles, situations, wastes } = this;
    if (bundles.isTakenIn(bundle)) return;
    const situation = bundles.situation(bundle);
    const left = situations.left(situation);
    const waste = situations.waste(situation);
    const corners = situations.corners(situation);
    for (let suit = 0; suit < SUITS; suit++) this.sendHome(bundle, suit);
    if (waste !== EMPTY) this.changeCross(bundle, wastes.top(waste), 'lay');
    if (!left) return;
    const turned = wastes.with(waste, this.stock.cards[left - 1]);
    this.keepCross(bundle, situations.of(left - 1, turned, corners), NONE);
  }

  /** Plays a suit's next card. Returns false if that is buried, or in the stock. */
  private sendHome(bundle: number, suit: number): boolean {
    const { situations, wastes } = this;
    const situation = this.bundles.situation(bundle);
    const waste = situations.waste(situation);
    const corners = situations.corners(situation);
    const rank = homeOf(corners, suit);
    const card = suit * RANKS + rank;
    if (rank === RANKS) return false;
    if (wastes.top(waste) === card) {
      const left = situations.left(situation);
      this.keepCross(bundle, situations.of(left, wastes.under(waste), corners + oneOf(suit)), card);
      return true;
    }
    if (situations.hiddenRanks(situation, suit) & (1 << rank)) return false;
    this.changeCross(bundle, card, 'home');
    return true;
  }

  private keepCross(parent: number, situation: number, card: Card): void {
    const { bundles } = this;
    for (let rank = 0; rank < RANKS; rank++) bundles.draft[rank] = bundles.orders(parent, rank);
    this.add(situation, bundles.cluster(parent), parent, card);
  }

  private changeCross(parent: number, card: Card, way: Way): void {
    const { bundles, exits, situations } = this;
    const moved = rankOf(card);
    const ways = exits.of(this.clusters.all[bundles.cluster(parent)], moved, way);
    if (!ways.length) return;
    const situation = this.situationAfter(bundles.situation(parent), card, way);
    if (situation === NONE) return;

    const suits = situations.suitsInCross(situation, moved);
    for (const exit of ways) {
      for (let rank = 0; rank < RANKS; rank++)
        bundles.draft[rank] = this.chains.of(
          bundles.orders(parent, rank),
          exits.orders(exit, rank),
        );
      // Only in some orders is the card that moved of the right suit.
      bundles.draft[moved] &= standingFor(exits.labels(exit), suits);
      if (bundles.draft[moved]) this.add(situation, exits.target(exit).id, parent, card);
    }
  }

  private situationAfter(situation: number, card: Card, way: Way): number {
    const { situations } = this;
    const left = situations.left(situation);
    const waste = situations.waste(situation);
    const corners = situations.corners(situation);
    return way === 'lay'
      ? situations.of(left, this.wastes.under(waste), corners)
      : situations.of(left, waste, corners + oneOf(suitOf(card)));
  }

  private add(situation: number, cluster: number, parent: number, card: Card): void {
    const { situations } = this;
    if (situation === NONE || this.won !== NONE) return;
    const bundle = this.bundles.add(situation, cluster, parent, card);
    if (bundle === NONE) return;
    if (situations.homeTotal(situation) === DECK_SIZE) this.won = bundle;
    else if (!this.makeSafeMove(bundle, situations.corners(situation))) {
      const cost = situations.costWith(situation, this.piles, this.clusters.all[cluster].tidiest);
      const order = situations.visit(situation, cost, QUEUE_ORDERS.deep);
      this.frontier.push(bundle, situations.left(situation), order);
    }
  }

  /** Lower ranks go first, so that nothing can be lying on the card, wherever in the cross it is. */
  private makeSafeMove(bundle: number, corners: number): boolean {
    const shortest = shortestOf(corners);
    for (let rank = shortest; rank <= safeRank(shortest); rank++)
      for (let suit = 0; suit < SUITS; suit++)
        if (homeOf(corners, suit) === rank && this.sendHome(bundle, suit)) return true;
    return false;
  }
}
