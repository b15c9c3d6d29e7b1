// For a page whose clock is fake but running: see `fakeClock` in app.js.
import { expect } from 'vitest';

/** Longer than a bot's pause, and than the first pauses before something is tried again. */
const A_PAUSE_MS = 2000;

/** Fires the timers that are soon due, so that the test does not sit them out. */
export const skipPause = (page) => page.clock.fastForward(A_PAUSE_MS);

/** As `expect.poll`, but skips a pause before each look. Notices run out meanwhile. */
export const pollAhead = (page, read) => expect.poll(() => skipPause(page).then(read));
