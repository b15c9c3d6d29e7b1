const LONGEST_QUOTE = 20;

/** A caller's value, as an error message shows it. */
export function shown(value: unknown): string {
  if (typeof value === 'string') {
    return `"${value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value}"`;
  }
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value ? 'an object' : String(value);
}

export function wholeNumber(name: string, value: unknown, least: number, most: number): number {
  const isNumber = typeof value === 'number';
  if (isNumber && Number.isInteger(value) && value >= least && value <= most) return value;
  const message = `${name} must be a whole number from ${least} to ${most}, not ${shown(value)}`;
  throw isNumber ? new RangeError(message) : new TypeError(message);
}

export function flag(name: string, value: unknown = false): boolean {
  if (typeof value === 'boolean') return value;
  throw new TypeError(`${name} must be true or false, not ${shown(value)}`);
}

/** A misspelt option would otherwise change the game in silence. */
export function checkKeys(name: string, value: unknown, known: readonly string[]): void {
  if (typeof value !== 'object' || !value || Array.isArray(value)) {
    throw new TypeError(`${name} must be an object, not ${shown(value)}`);
  }
  const stray = Object.keys(value).find((key) => !known.includes(key));
  if (stray === undefined) return;
  throw new TypeError(`${shown(stray)} is not known in ${name}: use ${known.join(', ')}`);
}
