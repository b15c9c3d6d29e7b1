import { DECK_SIZE, parseCard } from '../../../core/cards.ts';
import { END_TURN, HAND_SIZE } from '../rules/rules.ts';
import type { SeatView } from '../rules/view.ts';
import { DRAW, sourceOf, targetOf } from '../../../core/rules.ts';
import { shuffled, type Random } from '../../../core/shuffle.ts';
import {
  PILE_NAMES,
  give,
  kindOf,
  layCard,
  leavesGift,
  movePile,
  packPosition,
} from './position.ts';
import { wanted, type Kinds } from './position.ts';

/** What the moves so far tell of a player. */
export interface Reading {
  /** Whether it has been seen to pass over a play, in which case its passes tell nothing. */
  holds: boolean;
  /** Whether it has played a card before the stock ran out, when nothing forced it to. */
  plays: boolean;
  /** For each card in its hand, oldest first: the kinds that it would have played by now. */
  ruledOut: Kinds[];
}

const pileNumber = (name: string): number => (PILE_NAMES as readonly string[]).indexOf(name);

export function readPlayers({ history, handSizes, rules, stockSize }: SeatView): Reading[] {
  const readings = handSizes.map(() => ({
    holds: false,
    plays: false,
    ruledOut: Array<Kinds>(HAND_SIZE).fill(0),
  }));
  const position = packPosition(history.piles, 0, []);
  let seat = history.first;
  history.moves.forEach((move, index) => {
    const reading = readings[seat];
    const card = parseCard(sourceOf(move));
    if (move === DRAW) {
      reading.ruledOut.push(0);
    } else if (move === END_TURN) {
      const justDrawn = rules.drawAtEnd && history.moves[index - 1] === DRAW;
      reading.ruledOut = reading.ruledOut.map((kinds, place, { length }) =>
        justDrawn && place === length - 1 ? kinds : kinds | wanted(position),
      );
      // Under Must play, a pile left unmoved is no sign that a card was held back.
      reading.holds ||= !rules.mustPlay && leavesGift(position);
      seat = (seat + 1) % readings.length;
    } else if (card === undefined) {
      movePile(position, pileNumber(sourceOf(move)), pileNumber(targetOf(move)));
    } else {
      const kind = kindOf(card);
      // Taking it for the oldest card that it can be assumes the least about the rest.
      const place = reading.ruledOut.findIndex((kinds) => !(kinds & kind));
      reading.holds ||= place < 0;
      reading.plays ||= stockSize > 0 || history.moves.includes(DRAW, index);
      reading.ruledOut.splice(place, 1);
      give(position, seat, kind);
      layCard(position, seat, kind, pileNumber(targetOf(move)));
    }
  });
  return readings;
}

export function unseenKinds({ hand, piles }: SeatView): Kinds[] {
  const seen = [hand, ...Object.values(piles)].flat();
  return [...Array(DECK_SIZE).keys()].filter((card) => !seen.includes(card)).map(kindOf);
}

/**
 * Deals the unseen cards to the other seats in a way that fits their readings. A reading that no
 * card fits is marked as that of a player who holds back.
 */
export function guessHands(
  { seat, handSizes }: SeatView,
  readings: Reading[],
  unseen: readonly Kinds[],
  random: Random,
): { hands: Kinds[][]; stock: Kinds[] } {
  const left = shuffled(unseen, random);
  const hands = readings.map((reading, other) =>
    Array.from({ length: other === seat ? 0 : handSizes[other] }, (_, card) => {
      const kinds = reading.ruledOut[card];
      const place = reading.holds ? 0 : left.findIndex((kind) => !(kind & kinds));
      reading.holds ||= place < 0;
      return left.splice(place, 1)[0];
    }),
  );
  // The cards passed over above would otherwise all lie on top.
  return { hands, stock: shuffled(left, random) };
}
