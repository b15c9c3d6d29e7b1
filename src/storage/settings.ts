import * as v from 'valibot';
import { GAMES, familyTableSchema } from '../engine/record.ts';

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

const oneOf = <const Options extends readonly [string, ...string[]]>(options: Options) =>
  v.fallback(v.picklist(options), options[0]);
const flag = v.fallback(v.boolean(), false);

// Each field falls back alone, so that one bad value does not cost the others.
const settingsSchema = v.object({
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
  lastGame: v.fallback(v.optional(v.picklist(GAMES)), undefined),
  table: v.fallback(v.optional(familyTableSchema), undefined),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const readSettings = (stored: unknown): Settings =>
  v.parse(settingsSchema, typeof stored === 'object' ? { ...stored } : {});
