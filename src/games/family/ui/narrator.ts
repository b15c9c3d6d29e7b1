import { parseCard, type Card } from '../../../core/cards.ts';
import { END_TURN, type FamilyPile, type FamilyState } from '../rules/rules.ts';
import type { Step } from '../../../core/log.ts';
import type { FamilyTable } from '../../../core/record.ts';
import { DRAW, sourceOf, targetOf, type Move } from '../../../core/rules.ts';
import type { Room } from '../../../ui/game/room.ts';
import { token } from '../../../i18n/words.ts';
import { familyWords } from '../../../i18n/en/family.ts';

export interface Play {
  /** The card played, or the bottom card of the pile moved. */
  readonly card: Card;
  readonly wholePile: boolean;
  readonly to: string;
}

export interface Turn {
  readonly seat: number;
  readonly plays: Play[];
  /** For keeping Kings. */
  fine: number;
}

export function playOf(before: FamilyState, move: Move): Play | undefined {
  if (move === DRAW || move === END_TURN) return undefined;
  const card = parseCard(sourceOf(move));
  const bottom = (): Card => before.piles[sourceOf(move) as FamilyPile][0];
  return { card: card ?? bottom(), wholePile: card === undefined, to: targetOf(move) };
}

/** The hand so far, turn by turn. A turn is listed from its first move. */
export function turnsOf(steps: readonly Step<FamilyState>[]): Turn[] {
  const turns: Turn[] = [];
  for (const { previous, move, state } of steps) {
    if (!previous) continue;
    const { turn, seat } = previous.state;
    const play = playOf(previous.state, move);
    turns[turn] ??= { seat, plays: [], fine: 0 };
    turns[turn].fine += state.fines[seat] - previous.state.fines[seat];
    if (play) turns[turn].plays.push(play);
  }
  return turns;
}

/** Puts what everyone at the table saw into words. */
export class Narrator {
  readonly say = this.room.speaker(familyWords);

  constructor(
    private readonly room: Room,
    private readonly seats: FamilyTable['seats'],
  ) {}

  /** The name given, or else one that tells this seat from the others. */
  name(seat: number): string {
    const { seats, say } = this;
    const { name, bot } = seats[seat];
    const given = name.trim();
    const namesakes = seats.filter((other) => other.name.trim() === given).length;
    const numbered = (text: string): string =>
      say('family.numbered', { name: text, seat: seat + 1 });
    if (given) return namesakes > 1 ? numbered(given) : given;
    const alone = seats.filter((other) => other.bot === bot).length === 1;
    if (!alone) return numbered(say(bot ? `level.${bot}` : 'family.player'));
    return bot ? say('family.bot', { level: say(`level.${bot}`) }) : say('family.you');
  }

  /** Where a match stands, after this many earlier hands. */
  stage(target: number, earlier: number): string {
    return this.say(target ? 'family.hand' : 'family.quick', { hand: earlier + 1, target });
  }

  /** `most` limits how many of its plays are spelled out. */
  turn({ seat, plays, fine }: Turn, most = Infinity): string {
    const { say } = this;
    const name = this.name(seat);
    const fined = fine ? ` ${say('recap.fined', { points: fine })}` : '';
    if (!plays.length) return say('recap.passed', { name }) + fined;
    const first = plays
      .slice(0, most)
      .map(({ card, wholePile }) =>
        wholePile ? say('recap.pile', { card: token(card) }) : token(card),
      )
      .join(plays.some(({ wholePile }) => wholePile) ? ', ' : ' ');
    const count = plays.length - most;
    return (
      say('recap.played', {
        name,
        plays: count > 0 ? say('recap.more', { first, count }) : first,
      }) + fined
    );
  }

  /** The move that led to a step. Only `viewer` is told which card they drew. */
  move({ previous, move, state }: Step<FamilyState>, viewer?: number): string | undefined {
    if (!previous) return undefined;
    const { say } = this;
    const { seat, fines } = previous.state;
    const name = this.name(seat);
    const play = playOf(previous.state, move);
    if (play) {
      const values = { name, card: token(play.card), pile: this.room.pileName(play.to) };
      return say(play.wholePile ? 'family.moved' : 'family.played', values);
    }
    if (move === DRAW) {
      const card = token(state.hands[seat].at(-1) ?? 0);
      return seat === viewer ? say('family.drewCard', { card }) : say('family.drew', { name });
    }
    const points = state.fines[seat] - fines[seat];
    return say(points ? 'family.fined' : 'family.ended', { name, points });
  }
}
