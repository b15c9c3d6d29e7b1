import { itemAt } from '../../../core/arrays.ts';
import { cleanName } from '../rules/names.ts';
import { HIGHEST_TARGET, MOST_HANDS, MOST_SEATS } from '../rules/record.ts';
import type { BotLevel, Setup, Scoring, Seat } from '../rules/record.ts';
import {
  USUAL_TARGET,
  parseCount,
  rulesOf,
  sameRules,
  type MatchRules,
} from '../rules/match-rules.ts';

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

/** By seat, who joins as the table grows. Nobody comes twice, and Hard, who hoards, comes last. */
const NEWCOMERS: readonly BotLevel[] = ['normal', 'normal', 'easy', 'keen', 'sharp', 'hard'];

/** Who sits in a seat. */
export type Kind = 'person' | 'helped' | BotLevel;
export const kindOf = ({ bot, helped }: Seat): Kind => bot ?? (helped ? 'helped' : 'person');

/** A table as it is being set up. Nothing typed is lost by a change of mind. */
export class Draft {
  players: number;
  rules: MatchRules;
  /** As typed, while the target is not one of those offered, and while the hands are counted. */
  typedTarget?: string;
  typedHands?: string;
  /** The seat whose kind was last changed. */
  lastChosen = -1;
  /** Every seat, those beyond `players` too. */
  private readonly chairs: Seat[];
  /** By seat, the name of the last person in it. A bot never takes it over. */
  private readonly names: string[];
  /** Whether With children is in force, and the seats that it, and not a player, has given help. */
  private withChildren: boolean;
  private readonly helpedByPreset = new Set<number>();
  /** Whether the target is the players' own, and so outlasts a change of scoring. */
  private ownTarget: boolean;

  constructor(
    table: Setup,
    /** Whether each person is to play on their own phone. */
    public onPhones = false,
  ) {
    this.players = table.seats.length;
    this.chairs = Array.from({ length: MOST_SEATS }, (_, seat) => {
      const { name, bot, helped }: Seat = itemAt(table.seats, seat) ?? {
        name: '',
        bot: NEWCOMERS[seat],
      };
      return { name, ...(bot && { bot }), ...(helped && { helped }) };
    });
    this.names = this.chairs.map(({ name, bot }) => (bot ? '' : name));
    this.rules = rulesOf(table);
    if (!TARGETS.includes(table.target)) this.typedTarget = String(table.target);
    if (this.rules.handCount) this.typedHands = String(this.rules.handCount);
    this.ownTarget = ![QUICK, USUAL_TARGET[this.rules.scoring]].includes(table.target);
    this.withChildren = this.preset === 'children';
    if (this.withChildren)
      this.chairs.forEach(({ helped }, seat) => helped && this.helpedByPreset.add(seat));
  }

  get seats(): Seat[] {
    return this.chairs.slice(0, this.players);
  }

  get hasPerson(): boolean {
    return this.seats.some(({ bot }) => !bot);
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
    return chosenRules && this.hasPerson ? { seats, ...chosenRules } : undefined;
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
    return JSON.stringify(this.table) === JSON.stringify(new Draft(table).table);
  }

  setName(seat: number, name: string): void {
    this.names[seat] = name;
    this.chairs[seat] = { ...this.chairs[seat], name };
  }

  setKind(seat: number, kind: Kind): void {
    const name = this.names[seat];
    const isAdded = kind === 'person' && this.chairs[seat].bot !== undefined;
    this.helpedByPreset.delete(seat);
    this.lastChosen = seat;
    if (kind === 'person') this.chairs[seat] = { name };
    else this.chairs[seat] = kind === 'helped' ? { name, helped: true } : { name: '', bot: kind };
    if (isAdded && this.withChildren) this.help(seat);
  }

  /** A table between phones needs a seat for a guest. */
  setOnPhones(onPhones: boolean): void {
    this.onPhones = onPhones;
    const { seats } = this;
    if (!onPhones || seats.filter(({ bot }) => !bot).length > 1) return;
    const guest = seats.findIndex(({ bot }) => bot);
    this.setKind(guest, 'person');
  }

  /** With children, every person is helped, unless the players have said who is. Chips keeps their target. */
  setPreset(preset: Preset): void {
    const rules: MatchRules = PRESET_RULES[preset];
    this.ownTarget &&= preset === 'chips';
    this.rules = this.ownTarget ? { ...rules, target: this.rules.target } : rules;
    if (!this.ownTarget) this.typedTarget = undefined;
    this.typedHands = rules.handCount ? String(rules.handCount) : undefined;
    for (const seat of this.helpedByPreset) this.chairs[seat] = { name: this.chairs[seat].name };
    this.helpedByPreset.clear();
    this.withChildren = preset === 'children';
    if (this.withChildren && !this.seats.some(({ helped }) => helped))
      this.chairs.forEach(({ bot }, seat) => bot ?? this.help(seat));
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

  private help(seat: number): void {
    this.chairs[seat] = { ...this.chairs[seat], helped: true };
    this.helpedByPreset.add(seat);
  }
}
