import { DECK_SIZE, cardText, parseCard } from '../../src/core/cards.ts';
import { FAMILY_PILES, STANDARD_RULES, dealFamily } from '../../src/games/family/rules/rules.ts';
import { family, isHandOver } from '../../src/games/family/rules/rules.ts';
import { Log } from '../../src/core/log.ts';

export const DECK = [...Array(DECK_SIZE).keys()];
const cards = (text) => text.split(' ').filter(Boolean).map(parseCard);
export const textOf = (pile) => pile.map(cardText).join(' ');

/** Every combination of house rules at every size of table, as `[name, players, rules]`. */
export const EVERY_TABLE = [2, 3, 4].flatMap((players) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
    const rules = { kingsFirst: (bits & 1) > 0, drawAtEnd: (bits & 2) > 0, scored: (bits & 4) > 0 };
    const chosen = Object.keys(rules).filter((rule) => rules[rule]);
    return [[`${players} seats`, ...chosen].join(', '), players, rules];
  }),
);

/**
 * A log that starts from a position written as text, with seat 0 on turn and free to play. Sides not
 * named are closed by an Ace. Unless it is given, top card last, the stock is all the other cards.
 */
export function position({ hands, piles, stock, rules, ...rest }) {
  const named = { n: 'AC', w: 'AD', e: 'AH', s: 'AS', ...piles };
  const used = cards([...hands, ...Object.values(named)].join(' '));
  return Log.start(family, {
    ...dealFamily(1, hands.length, { ...STANDARD_RULES, ...rules }),
    hands: hands.map(cards),
    piles: Object.fromEntries(FAMILY_PILES.map((name) => [name, cards(named[name] ?? '')])),
    stock: stock === undefined ? DECK.filter((card) => !used.includes(card)) : cards(stock),
    drawn: !rules?.drawAtEnd && stock !== '',
    ...rest,
  });
}

/** Plays moves, as a list or as text, that must all be legal. */
export function after(start, moves) {
  const { log, fault } = start.replay(Array.isArray(moves) ? moves : moves.split(' '));
  if (fault) throw new Error(`"${fault.move}" is refused (${fault.refused}) after ${log.moves}`);
  return log;
}

/** 52 draws, 52 cards and 56 piles, each with at most two rounds of passes before it. */
const MOST_MOVES = (52 + 52 + 56) * 9;

/** Plays a hand to its end with the moves that `choose` gives for each log. */
export function playToEnd(start, choose) {
  let log = start;
  while (!isHandOver(log.state)) {
    const moves = choose(log);
    if (!moves.length || log.step.count > MOST_MOVES) throw new Error(`Stuck after ${log.moves}`);
    log = after(log, moves);
  }
  return log;
}

/** A player of legal moves at random, who draws or passes instead with the chance `idleness`. */
export const randomPlayer =
  (random, idleness) =>
  ({ state }) => {
    const legal = family.legalMoves(state);
    const idle = random() < idleness && legal.find((move) => move.length === 1);
    return idle ? [idle] : legal.splice(Math.floor(random() * legal.length), 1);
  };
