/** A calendar date is written `YYYY-MM-DD`, which sorts as it should. */

export const DAY_MS = 86_400_000;

const twoDigits = (count: number): string => String(count).padStart(2, '0');

/** The date on this device's calendar at an instant. */
export function dateOf(instant: number): string {
  const local = new Date(instant);
  return `${local.getFullYear()}-${twoDigits(local.getMonth() + 1)}-${twoDigits(local.getDate())}`;
}

export const today = (): string => dateOf(Date.now());

/** How many minutes this device's clock is ahead of UTC. */
export const currentZone = (): number => 0 - new Date().getTimezoneOffset();

/** When a date begins on this device. */
export const startOf = (date: string): Date => new Date(`${date}T00:00`);

/** Days since 1970. It is counted in UTC, where every day has the same length. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

export const addDays = (date: string, days: number): string =>
  new Date((dayNumber(date) + days) * DAY_MS).toISOString().slice(0, 10);
