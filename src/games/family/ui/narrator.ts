import { DRAW } from '../../../core/rules.ts';
import { familyWords } from '../words.ts';
import { isolate, token } from '../../../i18n/inline.ts';
import type { Words } from '../../../i18n/words.ts';
import { cleanName } from '../rules/names.ts';
import type { Setup } from '../rules/record.ts';
import type { SeenMove, Turn } from '../rules/turns.ts';

/** Puts what everyone at the table saw into words. */
export class Narrator {
  readonly say = this.words.speaker(familyWords);
  readonly forChips = this.table.scoring === 'chips' && this.table.target > 0;

  constructor(
    readonly words: Words,
    private readonly table: Pick<Setup, 'seats' | 'target' | 'scoring' | 'handCount'>,
  ) {}

  /** What stands beside a seat's portrait: the name given or a bot's own, numbered if it is shared. */
  title(seat: number): string {
    const { say } = this;
    const names = this.table.seats.map(
      ({ name, bot }) => isolate(cleanName(name)).trim() || (bot ? say(`opponent.${bot}`) : ''),
    );
    const name = names[seat];
    if (this.isYou(seat)) return say('family.you');
    if (name && names.filter((other) => other === name).length === 1) return name;
    return say('family.numbered', { name: name || say('family.player'), seat: seat + 1 });
  }

  /** What a sentence calls a seat. With no portrait to tell, a bot that was given a name is said to be one. */
  name(seat: number): string {
    const { name, bot } = this.table.seats[seat];
    const title = this.title(seat);
    return bot && cleanName(name) ? this.say('family.namedBot', { name: title }) : title;
  }

  /** The values for a sentence about a seat. Most languages have other verbs for “you”. */
  subject(seat: number): { name: string; form: string } {
    return { name: this.name(seat), form: this.isYou(seat) ? 'you' : '' };
  }

  /** The only person at a table needs no name. */
  private isYou(seat: number): boolean {
    const { seats } = this.table;
    return !cleanName(seats[seat].name) && seats.every(({ bot }, at) => !bot === (at === seat));
  }

  names(seats: readonly number[]): string {
    return this.words.list(seats.map((seat) => this.name(seat)));
  }

  /** Where a match stands, after this many earlier hands. */
  stage(earlier: number): string {
    const { target, handCount: count } = this.table;
    const hand = earlier + 1;
    if (!target) return this.say('family.quick');
    if (count) return this.say('family.handOf', { hand, count });
    return this.say(this.forChips ? 'family.handForChips' : 'family.hand', { hand, target });
  }

  /** What ends the match, and who wins it. */
  get finish(): string {
    const { target, handCount: count = 0 } = this.table;
    if (this.forChips)
      return this.say(count ? 'scores.chipsHands' : 'scores.chipsTarget', { count });
    return this.say(count ? 'scores.hands' : 'scores.target', { count, target });
  }

  /** `most` limits how many of its plays are spelled out. */
  turn({ seat, plays, fine, fee }: Turn, most = Infinity): string {
    const { say } = this;
    const who = this.subject(seat);
    const cost = say(this.forChips ? 'recap.paid' : 'recap.fined', {
      ...who,
      points: fine,
      count: fine + fee,
    });
    const fined = fine + fee ? ` ${cost}` : '';
    if (!plays.length) return say('recap.passed', who) + fined;
    const first = plays
      .slice(0, most)
      .map(({ card, wholePile }) =>
        wholePile ? say('recap.pile', { card: token(card) }) : token(card),
      )
      .join(plays.some(({ wholePile }) => wholePile) ? ', ' : ' ');
    const count = plays.length - most;
    return (
      say('recap.played', {
        ...who,
        plays: count > 0 ? say('recap.more', { first, count }) : first,
      }) + fined
    );
  }

  move({ seat, move, play, drawn, fine, fee }: SeenMove): string {
    const { say } = this;
    const who = this.subject(seat);
    if (play) {
      const values = { ...who, card: token(play.card), pile: this.words.pileName(play.to, 'to') };
      return say(play.wholePile ? 'family.moved' : 'family.played', values);
    }
    if (drawn !== undefined) return say('family.drewCard', { card: token(drawn) });
    if (move === DRAW) return say('family.drew', who);
    if (this.forChips && fine + fee) return say('family.finedChips', { ...who, count: fine + fee });
    return say(fine ? 'family.fined' : 'family.ended', { ...who, points: fine });
  }
}
