import { GAMES, familyTableShape } from '../core/record.ts';
import { flag, isObject, oneOf, type Shape } from '../core/shape.ts';

/** The choices for each setting that has several. The first is the default. */
export const CHOICES = {
  theme: ['auto', 'light', 'dark'],
  felt: ['green', 'blue', 'wine', 'slate'],
  back: ['lattice', 'waves', 'stars'],
  speed: ['normal', 'slow', 'fast', 'instant'],
  botPace: ['normal', 'slow', 'fast', 'instant'],
  mode: ['winnable', 'random'],
  grade: ['easy', 'medium', 'hard', 'any'],
} as const;

const SHAPES = {
  theme: oneOf(CHOICES.theme),
  felt: oneOf(CHOICES.felt),
  back: oneOf(CHOICES.back),
  speed: oneOf(CHOICES.speed),
  botPace: oneOf(CHOICES.botPace),
  mode: oneOf(CHOICES.mode),
  grade: oneOf(CHOICES.grade),
  largePrint: flag,
  fourColour: flag,
  leftHanded: flag,
  sound: flag,
  vibration: flag,
  /** A tap picks a card up, where it would otherwise play it. */
  pickFirst: flag,
  showPlayable: flag,
  outlook: flag,
  fairHints: flag,
  solitaireToured: flag,
  familyToured: flag,
};
const WITHOUT_DEFAULT = { lastGame: oneOf(GAMES), table: familyTableShape };

type Read<Shapes extends Record<string, Shape<unknown>>> = {
  [Name in keyof Shapes]: ReturnType<Shapes[Name]>;
};
export type Settings = Read<typeof SHAPES> & Partial<Read<typeof WITHOUT_DEFAULT>>;

/** Each field falls back to its default alone, so that one bad value does not cost the others. */
export function readSettings(stored: unknown, onDamage?: () => void): Settings {
  const given = isObject(stored) ? stored : {};
  if (stored !== given && stored !== undefined) onDamage?.();
  const settings: Record<string, unknown> = {};
  for (const [name, shape] of Object.entries({ ...SHAPES, ...WITHOUT_DEFAULT })) {
    if (name in SHAPES) settings[name] = CHOICES[name as keyof typeof CHOICES]?.[0] ?? false;
    try {
      if (given[name] !== undefined) settings[name] = shape(given[name]);
    } catch {
      onDamage?.();
    }
  }
  return settings as Settings;
}
