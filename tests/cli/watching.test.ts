import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watching } from '../../src/cli/watching.js';

/** It stands in for the process, whose signals are the test runner's. */
let signals: EventEmitter;

beforeEach(() => {
  signals = new EventEmitter();
  vi.useFakeTimers({ toFake: ['performance'] });
  vi.spyOn(process, 'on').mockImplementation((name, listener) => signals.on(name, listener) as never);
  vi.spyOn(process, 'off').mockImplementation((name, listener) => signals.off(name, listener) as never);
  vi.spyOn(process, 'exit').mockImplementation(() => undefined as never);
});
afterEach(() => void vi.useRealTimers().restoreAllMocks());

test("Ctrl-C's echo does no harm though the work has ended, and a second Ctrl-C leaves at once", async () => {
  expect(await watching(async ({ signal }) => signals.emit('SIGINT') && signal.aborted)).toBe(true);
  expect(signals.emit('SIGINT')).toBe(true);
  expect(process.exit).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  signals.emit('SIGINT');
  expect(process.exit).toHaveBeenCalledWith(130);
});

test('work that ends by itself leaves the signals as they were', async () => {
  expect(await watching(async () => signals.eventNames())).toEqual(['SIGINT', 'SIGTERM', 'SIGHUP']);
  expect(signals.eventNames()).toEqual([]);
});
