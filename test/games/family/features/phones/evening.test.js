import { expect, test } from 'vitest';
import { playEvening } from '../../../../support/evening.js';
import { useFakeClock } from '../../../../support/fake-phone.js';
import { soaked } from '../../../../support/soak.js';

/** In this one, a late copy from a seat's last phone reaches the relay while its next one is cut off. */
const LATE_COPY = 755;
const SEEDS = [
  ...new Set([...Array.from({ length: soaked(5) }, (_, index) => index + 1), LATE_COPY]),
];
const evenings = [];

useFakeClock();

test.for(SEEDS)(
  'match %i, on bad links and with any button pressed, holds the five rules',
  async (seed) => {
    const evening = await playEvening(seed);
    evenings.push(evening);
    expect(evening.broken).toEqual([]);
  },
);

test.for(['troubles', 'seatChanges', 'restarts', 'lostTurns'])(
  'those matches had %s',
  (happening) => expect(evenings.some((evening) => evening[happening] > 0)).toBe(true),
);
