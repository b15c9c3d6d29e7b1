// What a caller may pass to the engine. The errors' classes and messages are part of its interface.
import * as v from 'valibot';

const LONGEST_QUOTE = 20;
/** The issues of a value that is of the right type. */
const OUT_OF_RANGE = ['integer', 'min_value', 'max_value', 'picklist'];

/** A caller's value, as an error message shows it. */
export function shown(value: unknown): string {
  if (typeof value === 'string') {
    return `"${value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value}"`;
  }
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value ? 'an object' : String(value);
}

/** The message of a schema: what it demands, and then what it got. */
export const demand =
  (words: string) =>
  ({ input }: v.BaseIssue<unknown>): string =>
    `${words}, not ${shown(input)}`;

/** Parses a value, and throws its first issue as a RangeError or a TypeError. */
export function checked<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ type, message }] = result.issues;
  throw OUT_OF_RANGE.includes(type) ? new RangeError(message) : new TypeError(message);
}

export const wholeNumber = (name: string, least: number, most: number) =>
  v.message(
    v.pipe(v.union([v.number(), v.nan()]), v.integer(), v.minValue(least), v.maxValue(most)),
    demand(`${name} must be a whole number from ${least} to ${most}`),
  );

export const flag = (name: string) =>
  v.optional(v.boolean(demand(`${name} must be true or false`)), false);

/**
 * An object with no other keys, since a misspelt option would change the game in silence. Unlike
 * `strictObject`, it refuses an array, and lets a missing entry's own schema say what is wanted.
 */
export function objectOf<Entries extends v.ObjectEntries>(name: string, entries: Entries) {
  const keys = Object.keys(entries);
  const strayKey = (value: object) => Object.keys(value).find((key) => !keys.includes(key));
  return v.pipe(
    v.custom<Record<string, unknown>>(
      (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
      demand(`${name} must be an object`),
    ),
    v.check(
      (value) => strayKey(value) === undefined,
      ({ input }) => `${shown(strayKey(input))} is not known in ${name}: use ${keys.join(', ')}`,
    ),
    v.transform((value) => Object.fromEntries(keys.map((key) => [key, value[key]]))),
    v.object(entries),
  );
}
