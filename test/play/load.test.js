import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LoadError, load } from '../../src/play/load.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A request that fails so many times, and then answers. */
function failing(times) {
  const request = vi.fn(async () => {
    if (request.mock.calls.length <= times) throw new TypeError('No network');
    return 'code';
  });
  return request;
}

test('what comes at once is asked for once, and leaves no timer', async () => {
  const request = failing(0);
  expect(await load(request)).toBe('code');
  expect([request.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test('a lost request is made again after a pause, and then after a longer one', async () => {
  const request = failing(2);
  const loading = load(request);
  const counts = [];
  for (const milliseconds of [199, 1, 399, 1]) {
    await vi.advanceTimersByTimeAsync(milliseconds);
    counts.push(request.mock.calls.length);
  }
  expect(counts).toEqual([1, 2, 2, 3]);
  expect(await loading).toBe('code');
});

test('the third failure is an error that names its cause, and can try three times more', async () => {
  const request = failing(5);
  const failure = load(request).catch((error) => error);
  await vi.runAllTimersAsync();
  const error = await failure;
  expect(error).toBeInstanceOf(LoadError);
  expect(error.message).toContain('No network');
  expect(request).toHaveBeenCalledTimes(3);

  const again = error.retry();
  await vi.runAllTimersAsync();
  expect(await again).toBe('code');
});
