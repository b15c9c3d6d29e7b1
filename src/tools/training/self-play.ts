import { DRAW } from '../../core/rules.ts';
import type { Random } from '../../core/shuffle.ts';
import { dealSolitaire, stateAfter } from '../../games/solitaire/rules/rules.ts';
import { KNOWN_STOCK, solitaireView } from '../../games/solitaire/rules/view.ts';
import type { Arrangements } from '../../games/solitaire/search/chance/arrangements.ts';
import { openCardsOf, stateOf } from '../../games/solitaire/search/chance/open-cards.ts';
import { withTurned, type OpenCards } from '../../games/solitaire/search/chance/open-cards.ts';
import { solverWins } from '../../games/solitaire/search/chance/play-out.ts';
import { tidyMove } from '../../games/solitaire/search/simple-players.ts';

/** A position at a turn of the stock, and the chance that the model should learn for it. */
export interface Example {
  readonly inputs: Int32Array;
  readonly left: number;
  target: number;
}

/** How much of a later surprise is credited to the turn before: the λ of TD(λ). */
const CARRY = 0.7;
const ENDING_STATES = 6000;
/** The shares of careless turns that a game may have. The model must know such positions too. */
const CARELESSNESS = [0, 0, 0.03, 0.06, 0.15, 0.4];
/** Below this chance a game is dropped now and then, as there is little left to learn from it. */
const HOPELESS = 0.01;
const DROP_RATE = 0.3;

export function playTidily(open: OpenCards, stock: readonly number[]): OpenCards {
  let state = stateOf(open, stock);
  for (let move; (move = tidyMove(solitaireView(state))) && move !== DRAW;) {
    state = stateAfter(state, move);
  }
  return openCardsOf(state);
}

/** Plays one deal. `won` is left out if any turn was careless. */
export function selfPlay(
  arrangements: Arrangements,
  deal: number,
  most: number,
  random: Random,
): { examples: Example[]; won?: boolean } {
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const start = dealSolitaire(deal);
  const carelessness = pick(CARELESSNESS);
  const turns: { example: Example; best: number; careful: boolean }[] = [];
  let open = openCardsOf(start);
  let left = start.d.length;
  let result: number | undefined;
  for (; left > KNOWN_STOCK; left--) {
    const best = arrangements.search(open, most);
    if (best < HOPELESS && random() < DROP_RATE) {
      result = best;
      break;
    }
    const careful = random() >= carelessness;
    const before = open;
    const lapses = [
      () => before,
      () => playTidily(before, start.d.slice(0, left)),
      () => arrangements.cards(pick(arrangements.scored)),
    ];
    open = careful ? arrangements.cards(arrangements.best) : pick(lapses)();
    turns.push({
      example: { inputs: arrangements.inputsOf(open), left, target: 0 },
      best,
      careful,
    });
    open = withTurned(open, start.d[left - 1]);
  }
  result ??= Number(solverWins(open, start.d.slice(0, left), ENDING_STATES));

  let target = result;
  for (const { example, best, careful } of turns.toReversed()) {
    example.target = target;
    // What follows a careless turn says nothing about the position before it.
    target = careful ? (1 - CARRY) * best + CARRY * target : best;
  }
  const examples = turns.map(({ example }) => example);
  return carelessness ? { examples } : { examples, won: result === 1 };
}
