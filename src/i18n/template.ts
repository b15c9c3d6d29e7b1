export type Values = Readonly<Record<string, string | number>>;

/** A template such as `{count} {count|card|cards}`, or a function for what templates cannot say. */
export type Text = string | ((values: Values) => string);

/** A rank's form is its number, from 1 for the Ace. The ranks from 2 to 10 take the plain text. */
export type RankForm = 1 | 11 | 12 | 13;

/** The names in a template's braces. */
export type Placeholder<Template> = Template extends `${string}{${infer Field}}${infer Rest}`
  ? (Field extends `${infer Name}|${string}` ? Name : Field) | Placeholder<Rest>
  : never;

export interface Formats {
  readonly numbers: Intl.NumberFormat;
  readonly plurals: Intl.PluralRules;
}

const FIELD = /\{(\w+)(?:\|(.*?)\|(.*?))?\}/g;

/** Fills a template such as `{count} {count|card|cards}`. A field with no value stays as it is. */
export function fill(template: string, values: Values, { numbers, plurals }: Formats): string {
  return template.replace(FIELD, (whole, name: string, one?: string, other: string = '') => {
    if (!(name in values)) return whole;
    const value = values[name];
    if (typeof value === 'string') return one === undefined ? value : other;
    if (one !== undefined) return plurals.select(value) === 'one' ? one : other;
    // A deal's number is a name, and has no separators.
    return name === 'deal' ? String(value) : numbers.format(value);
  });
}
