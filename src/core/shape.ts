/** Returns a value of the right shape, without the fields that it does not know, or throws a Misfit. */
export type Shape<Value> = (value: unknown, path?: string) => Value;

/** Its message is the path of the field at fault, such as `table.seats.1.name`. */
export class Misfit extends Error {}

type Shapes = Record<string, Shape<unknown>>;
type OptionalNames<Of extends Shapes> = {
  [Name in keyof Of]: undefined extends ReturnType<Of[Name]> ? Name : never;
}[keyof Of];
type Values<Of extends Shapes> = { [Name in keyof Of]: ReturnType<Of[Name]> };
type Fields<Of extends Shapes> = Omit<Values<Of>, OptionalNames<Of>> &
  Partial<Pick<Values<Of>, OptionalNames<Of>>>;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const when =
  <Value>(fits: (value: unknown) => boolean): Shape<Value> =>
  (value, path) => {
    if (!fits(value)) throw new Misfit(path);
    return value as Value;
  };

export const oneOf = <const Choice>(choices: readonly Choice[]): Shape<Choice> =>
  when((value) => choices.includes(value as Choice));

export const flag = oneOf([false, true]);

export const between = (least: number, most: number): Shape<number> =>
  when((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);

export const text = (longest: number, pattern = /^/): Shape<string> =>
  when((value) => typeof value === 'string' && value.length <= longest && pattern.test(value));

export const optional =
  <Value>(shape: Shape<Value>): Shape<Value | undefined> =>
  (value, path) =>
    value === undefined ? value : shape(value, path);

export function listOf<Item>(item: Shape<Item>, fewest: number, most: number): Shape<Item[]> {
  const list = when<unknown[]>(
    (value) => Array.isArray(value) && value.length >= fewest && value.length <= most,
  );
  // Unlike `map`, this does not skip the holes of a sparse array.
  return (value, path) => Array.from(list(value, path), (one, at) => item(one, `${path}.${at}`));
}

const anObject = when<Record<string, unknown>>(isObject);

export const fields =
  <Of extends Shapes>(shapes: Of): Shape<Fields<Of>> =>
  (value, path) => {
    const given = anObject(value, path);
    const read: Record<string, unknown> = {};
    for (const name in shapes) {
      const field = shapes[name](given[name], path ? `${path}.${name}` : name);
      if (field !== undefined) read[name] = field;
    }
    return read as Fields<Of>;
  };
