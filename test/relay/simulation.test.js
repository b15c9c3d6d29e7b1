import { expect, test } from 'vitest';
import { simulateMatch } from '../support/simulated-table.js';
import { soaked } from '../support/soak.js';

const MATCHES = soaked(100);

test(`${MATCHES} matches on a bad network each end on one log, and lose no move that was seen`, () => {
  const totals = { sleeps: 0, handOvers: 0, restarts: 0 };
  for (let seed = 1; seed <= MATCHES; seed++) {
    const match = simulateMatch(seed);
    expect({ seed, ...match, copies: new Set(match.copies).size }).toMatchObject({
      seed,
      finished: true,
      copies: 1,
      lostMoves: 0,
    });
    for (const mishap of Object.keys(totals)) totals[mishap] += match[mishap];
  }
  for (const count of Object.values(totals)) expect(count).toBeGreaterThan(MATCHES / 5);
});
