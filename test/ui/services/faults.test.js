import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Words } from '../../../src/i18n/words.ts';
import { LoadError } from '../../../src/play/load.ts';
import { Faults } from '../../../src/ui/services/faults.ts';
import { Notices } from '../../../src/ui/services/notices.ts';

let faults;
let notices;
let told;

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  told = [];
  notices = new Notices({ announce() {} }, () => {});
  faults = new Faults(new Words(), notices, (code) => told.push(code));
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** A task that fails to load so many times. Its `seconds` are those at which it was run. */
function failing(times, finish = () => {}) {
  const start = Date.now();
  async function task() {
    if (task.seconds.push((Date.now() - start) / 1000) <= times) throw new LoadError(task, 'lost');
    finish();
  }
  task.seconds = [];
  return task;
}

test('a task that works is run once, and nothing is said', async () => {
  const task = failing(0);
  await faults.keepTrying(task);
  await vi.runAllTimersAsync();
  expect([task.seconds, told, notices.current]).toEqual([[0], [], undefined]);
});

test('a task is tried at intervals that grow to 30 s, and that is said once, until it works', async () => {
  const task = failing(7);
  await faults.keepTrying(task);
  await vi.advanceTimersByTimeAsync(90_000);
  expect(notices.current.text).toContain('did not load');
  await vi.runAllTimersAsync();
  expect(task.seconds).toEqual([0, 1, 3, 7, 15, 31, 61, 91]);
  expect([told, notices.current]).toEqual([['load'], undefined]);
});

test('a caught failure to load asks again for what it lacked', async () => {
  const retry = failing(1);
  faults.caught(new LoadError(retry, 'lost'));
  expect(notices.has('load')).toBe(true);
  await vi.runAllTimersAsync();
  expect([retry.seconds, notices.has('load')]).toEqual([[1, 3], false]);
});

test('the message stays until the last of two things has come', async () => {
  const [soon, late] = [failing(1), failing(2)];
  await Promise.all([faults.keepTrying(soon), faults.keepTrying(late)]);
  await vi.advanceTimersByTimeAsync(1000);
  expect([soon.seconds, notices.has('load')]).toEqual([[0, 1], true]);
  await vi.advanceTimersByTimeAsync(2000);
  expect(notices.has('load')).toBe(false);
});

test.each([
  [0, ['unexpected']],
  [2, ['load', 'unexpected']],
])(
  'another error, after %i failures to load, is told and not tried again',
  async (times, codes) => {
    const task = failing(times, () => {
      throw new Error('Broken');
    });
    await faults.keepTrying(task);
    await vi.runAllTimersAsync();
    expect([task.seconds.length, told, notices.has('load')]).toEqual([times + 1, codes, false]);
    expect(notices.current.text).toContain('Broken');
  },
);

test('leaving the page ends the tries, though not those of a later failure', async () => {
  const before = failing(Infinity);
  await faults.keepTrying(before);
  faults.stopTrying();
  expect(vi.getTimerCount()).toBe(0);

  const after = failing(1);
  await faults.keepTrying(after);
  await vi.runAllTimersAsync();
  expect([before.seconds, after.seconds, notices.has('load')]).toEqual([[0], [0, 1], false]);
});
