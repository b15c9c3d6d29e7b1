import { afterEach, beforeEach } from 'vitest';
import { serveBroker } from '../../../src/tools/relay/serve.ts';
import { readFixture } from '../../support/data.js';
import { gameOf } from '../../support/page.js';

export const released = (name) => readFixture(`89f2665/${name}`);

export const call = (page, method, ...args) =>
  gameOf(page).evaluate((game, [name, values]) => game[name](...values), [method, args]);

/** Gives each test an empty relay, at `url`. */
export function useRelay() {
  const relay = {};
  beforeEach(async () => void Object.assign(relay, await serveBroker()));
  afterEach(() => relay.stop());
  return relay;
}
