/** `npm run soak` runs the same tests with larger counts. SOAK says how many times larger. */
const FACTOR = Number(process.env.SOAK ?? 1);
if (!Number.isInteger(FACTOR) || FACTOR < 1)
  throw new RangeError(`SOAK must be a whole number from 1 up, not "${process.env.SOAK}".`);

export const SOAKING = FACTOR > 1;

/** How many cases to try, given the number that is enough for every commit. */
export const soaked = (count) => count * FACTOR;
