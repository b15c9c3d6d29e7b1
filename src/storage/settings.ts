import * as v from 'valibot';
import { isObject, type RecordFormat, type SavedGame } from '../core/record.ts';

/** One of several choices. The first is the default. */
export const choice = <const Choices extends readonly [string, ...string[]]>(choices: Choices) =>
  v.optional(v.picklist(choices), choices[0] as Choices[0]) as v.GenericSchema<
    unknown,
    Choices[number]
  >;

export const flag = v.optional(v.boolean(), false);

export const CHOICES = {
  theme: ['auto', 'light', 'dark'],
  felt: ['green', 'blue', 'wine', 'slate'],
  back: ['lattice', 'waves', 'stars'],
  speed: ['normal', 'slow', 'fast', 'instant'],
} as const;

const common = {
  theme: choice(CHOICES.theme),
  felt: choice(CHOICES.felt),
  back: choice(CHOICES.back),
  speed: choice(CHOICES.speed),
  botPace: choice(CHOICES.speed),
  largePrint: flag,
  fourColour: flag,
  leftHanded: flag,
  sound: flag,
  vibration: flag,
  /** A tap picks a card up, where it would otherwise play it. */
  pickFirst: flag,
  /** A language's tag. Any other text, such as a later release's language, follows the browser. */
  language: v.optional(v.string(), 'auto'),
  /** The cards show J, Q and K whatever the language. */
  englishIndices: flag,
  /** What a page with the attribute `resume` named as the first game. */
  firstGame: v.optional(v.string()),
};

export type SettingsOf<Fields extends v.ObjectEntries> = v.InferOutput<
  v.ObjectSchema<Fields, undefined>
>;

/** The settings that all games share. Each game's own are stored beside them. */
export interface Settings extends SettingsOf<typeof common> {
  lastGame?: string;
  /** Whether a newcomer's tips have been shown. */
  [game: `${string}Toured`]: boolean;
}

/** What the storage needs to know of a game. */
export interface StoredGame<Saved extends SavedGame = SavedGame> extends RecordFormat<Saved> {
  /** Its own settings, by name. */
  readonly settings: v.ObjectEntries;
  /** Defaults for new players only. Anyone who already has stored settings keeps the ordinary ones. */
  readonly forNewcomers?: object;
}

/** A list, or a record of things, without the entries that its schema refuses. */
function soundPartOf(schema: v.ObjectEntries[string], value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((entry) => v.is(schema, [entry]));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).filter(([key, entry]) => v.is(schema, { [key]: entry })),
  );
}

/** One bad value costs no other field, and one bad entry not its list. `onDamage` is told which field. */
export function readSettings(
  stored: unknown,
  games: readonly StoredGame[],
  onDamage?: (field: string) => void,
): Settings {
  const given: Record<string, unknown> = isObject(stored)
    ? stored
    : games.reduce((all, { forNewcomers }) => ({ ...all, ...forNewcomers }), {});
  if (stored !== given && stored !== undefined) onDamage?.('settings');
  const fields = games.reduce<v.ObjectEntries>(
    (all, { name, settings }) => ({ ...all, ...settings, [`${name}Toured`]: flag }),
    { ...common, lastGame: v.optional(v.picklist(games.map(({ name }) => name))) },
  );
  const entries = Object.entries(fields).map(([name, schema]) => {
    const whole = v.safeParse(schema, given[name], { abortEarly: true });
    if (whole.success) return [name, whole.output];
    onDamage?.(name);
    const { success, output } = v.safeParse(schema, soundPartOf(schema, given[name]));
    return [name, success ? output : v.getDefault(schema)];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Settings;
}
