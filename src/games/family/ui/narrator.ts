import { DRAW } from '../../../core/rules.ts';
import { familyWords } from '../../../i18n/en/family.ts';
import { isolate, token } from '../../../i18n/inline.ts';
import type { Words } from '../../../i18n/words.ts';
import type { Seat } from '../rules/record.ts';
import type { SeenMove, Turn } from '../rules/turns.ts';

/** Puts what everyone at the table saw into words. */
export class Narrator {
  readonly say = this.words.speaker(familyWords);

  constructor(
    private readonly words: Words,
    private readonly seats: readonly Seat[],
  ) {}

  /** The name given, or else one that tells this seat from the others. */
  name(seat: number): string {
    const { seats, say } = this;
    const { name, bot } = seats[seat];
    const given = isolate(name).trim();
    const namesakes = seats.filter((other) => isolate(other.name).trim() === given).length;
    const numbered = (text: string): string =>
      say('family.numbered', { name: text, seat: seat + 1 });
    if (given) return namesakes > 1 ? numbered(given) : given;
    const alone = seats.filter((other) => other.bot === bot).length === 1;
    if (!alone) return numbered(say(bot ? `level.${bot}` : 'family.player'));
    return bot ? say('family.bot', { level: say(`level.${bot}`) }) : say('family.you');
  }

  names(seats: readonly number[]): string {
    return this.words.list(seats.map((seat) => this.name(seat)));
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

  move({ seat, move, play, drawn, fine }: SeenMove): string {
    const { say } = this;
    const name = this.name(seat);
    if (play) {
      const values = { name, card: token(play.card), pile: this.words.pileName(play.to) };
      return say(play.wholePile ? 'family.moved' : 'family.played', values);
    }
    if (drawn !== undefined) return say('family.drewCard', { card: token(drawn) });
    if (move === DRAW) return say('family.drew', { name });
    return say(fine ? 'family.fined' : 'family.ended', { name, points: fine });
  }
}
