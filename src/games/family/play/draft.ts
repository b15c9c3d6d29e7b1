import { lastIndexWhere } from '../../../core/arrays.ts';
import { sameData } from '../../../core/same-data.ts';
import { cleanName, sameName } from '../rules/names.ts';
import { FEWEST_SEATS, HIGHEST_TARGET, MOST_HANDS, MOST_SEATS } from '../rules/record.ts';
import type { BotLevel, Setup, Scoring, Seat } from '../rules/record.ts';
import {
  USUAL_TARGET,
  parseCount,
  rulesOf,
  sameRules,
  type MatchRules,
} from '../rules/match-rules.ts';
import { People, type Profile } from './people.ts';

export const QUICK = 0;
export const TARGETS = [QUICK, 25, 50, 100];

const STANDARD = rulesOf({ target: USUAL_TARGET.standard, kingsFirst: false, drawAtEnd: false });
const PRESET_RULES = {
  standard: STANDARD,
  short: { ...STANDARD, handCount: 3 },
  children: { ...STANDARD, target: QUICK, mustPlay: true, openHands: true },
  chips: { ...STANDARD, target: USUAL_TARGET.chips, scoring: 'chips' },
} satisfies Record<string, MatchRules>;
export type Preset = keyof typeof PRESET_RULES;
export const PRESETS = Object.keys(PRESET_RULES) as Preset[];

/** A seat in the making. Its `helped` is the players' own choice, if they have made one. */
interface Chair extends Profile {
  readonly bot?: BotLevel;
  /** It was not filled with a remembered person, so its name is typed. */
  readonly typed?: boolean;
}

const chairOf = ({ name, portrait, helped }: Profile): Chair => ({ name, portrait, helped });

/** A table as it is being set up. */
export class Draft {
  /** In playing order. */
  readonly chairs: Chair[];
  rules: MatchRules;
  /** As typed, while the target is not one of those offered, and while the hands are counted. */
  typedTarget?: string;
  typedHands?: string;
  /** The bot that was last seated or sent away. */
  lastBot?: BotLevel;
  /** Whether With children is in force, which helps everyone for whom nothing else has been chosen. */
  private withChildren: boolean;
  /** Whether the target is the players' own, and so outlasts a change of scoring. */
  private ownTarget: boolean;

  constructor(
    table: Setup,
    public people = new People(),
    /** Whether each person is to play on their own phone. */
    public onPhones = false,
  ) {
    this.rules = rulesOf(table);
    if (!TARGETS.includes(table.target)) this.typedTarget = String(table.target);
    if (this.rules.handCount) this.typedHands = String(this.rules.handCount);
    this.ownTarget = ![QUICK, USUAL_TARGET[this.rules.scoring]].includes(table.target);
    const hasPresetHelp = ({ name, helped }: Seat): boolean =>
      Boolean(helped && people.named(name)) && people.named(name)?.helped === undefined;
    this.withChildren = this.preset === 'children' || table.seats.some(hasPresetHelp);
    this.chairs = table.seats.map(({ name, bot, portrait, helped = false }) => {
      if (bot) return { name, bot };
      const person = people.named(name);
      // At a shared table, a person may have chosen another portrait on their own phone.
      const shown = onPhones ? (portrait ?? person?.portrait) : (person?.portrait ?? portrait);
      const chair = { name, portrait: shown, typed: !person };
      const agrees = (person?.helped ?? this.withChildren) === helped;
      return { ...chair, helped: agrees ? person?.helped : helped };
    });
  }

  get seats(): Seat[] {
    return this.chairs.map(({ name, bot, portrait, helped = this.withChildren }) =>
      bot ? { name, bot } : { name, ...(helped && { helped }), ...(portrait && { portrait }) },
    );
  }

  /** The people at the table, as they are to be remembered. */
  get profiles(): Profile[] {
    return this.chairs.flatMap((chair) =>
      chair.bot ? [] : chairOf({ ...chair, name: cleanName(chair.name) }),
    );
  }

  /** The remembered people who have no seat. */
  get absent(): Profile[] {
    return this.people.listed.filter(
      ({ name }) => !this.profiles.some((one) => sameName(one.name, name)),
    );
  }

  get isFull(): boolean {
    return this.chairs.length >= MOST_SEATS;
  }

  /** Why these players cannot begin. */
  get seatFault(): 'noPerson' | 'tooFew' | undefined {
    if (!this.profiles.length) return 'noPerson';
    return this.chairs.length < FEWEST_SEATS ? 'tooFew' : undefined;
  }

  /** These two are undefined while what is typed will not do. */
  get target(): number | undefined {
    const { typedTarget, rules } = this;
    return typedTarget === undefined
      ? rules.target
      : parseCount(typedTarget.normalize('NFKC'), HIGHEST_TARGET);
  }

  get handCount(): number | undefined {
    const { typedHands, target } = this;
    if (typedHands === undefined || target === QUICK) return 0;
    return parseCount(typedHands.normalize('NFKC'), MOST_HANDS);
  }

  /** The rules as they stand, if all that is typed will do. */
  get chosenRules(): MatchRules | undefined {
    const { target, handCount } = this;
    if (target === undefined || handCount === undefined) return undefined;
    return rulesOf({ ...this.rules, target, handCount });
  }

  /** The table, if it can be played. */
  get table(): Setup | undefined {
    const { chosenRules } = this;
    const seats = this.seats.map((seat) => ({ ...seat, name: cleanName(seat.name) }));
    return chosenRules && !this.seatFault ? { seats, ...chosenRules } : undefined;
  }

  get preset(): Preset | undefined {
    const { chosenRules } = this;
    const stack = (name: Preset) =>
      name === 'chips' && chosenRules?.target && { target: chosenRules.target };
    return (
      chosenRules &&
      PRESETS.find((name) => sameRules({ ...PRESET_RULES[name], ...stack(name) }, chosenRules))
    );
  }

  /** Whether it is that table, to the last name. */
  matches(table: Setup): boolean {
    return sameData(this.table, new Draft(table, this.people).table);
  }

  /** Seats a remembered person, in a seat that has no name if there is one; or else someone new. Returns the seat. */
  addPerson(person?: Profile): number | undefined {
    const { chairs } = this;
    const chair = person ? chairOf(person) : { name: '', typed: true };
    const blank = person ? chairs.findIndex(({ bot, name }) => !bot && !cleanName(name)) : -1;
    // A bot that was only there as someone to play against makes way.
    const spare =
      chairs.length === FEWEST_SEATS && !this.lastBot ? chairs.findIndex(({ bot }) => bot) : -1;
    const taken = [blank, spare].find((seat) => seat >= 0);
    if (taken === undefined && this.isFull) return undefined;
    const seat = taken ?? lastIndexWhere(chairs, ({ bot }) => !bot) + 1;
    chairs.splice(seat, taken === undefined ? 0 : 1, chair);
    return seat;
  }

  /** Seats a bot if there is room, or sends it away. */
  toggleBot(level: BotLevel): void {
    const seat = lastIndexWhere(this.chairs, ({ bot }) => bot === level);
    if (seat < 0 && this.isFull) return;
    this.lastBot = level;
    if (seat < 0) this.chairs.push({ name: '', bot: level });
    else this.unseat(seat);
  }

  unseat(seat: number): void {
    this.chairs.splice(seat, 1);
  }

  /** A remembered name brings that person's portrait and help, and takes them along as it is typed over. */
  setName(seat: number, name: string): void {
    const { people, chairs } = this;
    const kept = people.named(chairs[seat].name) ? { name } : chairs[seat];
    chairs[seat] = { ...chairOf(people.named(name) ?? kept), name, typed: true };
  }

  setHelped(seat: number, helped: boolean): void {
    this.chairs[seat] = { ...this.chairs[seat], helped };
  }

  setPerson(seat: number, profile: Profile): void {
    this.chairs[seat] = { ...chairOf(profile), typed: !profile.name };
  }

  /** A table between phones needs a seat for a guest. */
  setOnPhones(onPhones: boolean): void {
    this.onPhones = onPhones;
    if (!onPhones || this.profiles.length > 1) return;
    if (this.isFull) this.unseat(lastIndexWhere(this.chairs, ({ bot }) => Boolean(bot)));
    this.addPerson();
  }

  /** Chips keeps a target that the players have chosen. */
  setPreset(preset: Preset): void {
    const rules: MatchRules = PRESET_RULES[preset];
    this.ownTarget &&= preset === 'chips';
    this.rules = this.ownTarget ? { ...rules, target: this.rules.target } : rules;
    if (!this.ownTarget) this.typedTarget = undefined;
    this.typedHands = rules.handCount ? String(rules.handCount) : undefined;
    this.withChildren = preset === 'children';
  }

  /** Without a target, one is to be typed. */
  setTarget(target?: number): void {
    this.typedTarget =
      target === undefined
        ? String(this.rules.target || USUAL_TARGET[this.rules.scoring])
        : undefined;
    this.ownTarget = target !== QUICK;
    if (target !== undefined) this.rules = { ...this.rules, target };
  }

  setScoring(scoring: Scoring): void {
    this.rules = {
      ...this.rules,
      scoring,
      ...(!this.ownTarget && { target: USUAL_TARGET[scoring] }),
    };
  }
}
