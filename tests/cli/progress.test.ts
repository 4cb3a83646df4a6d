import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withProgress } from '../../src/cli/progress.js';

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

test('a Ctrl-C that arrives twice does no harm after the work has ended, and a later one exits', async () => {
  expect(await withProgress(async ({ signal }) => signals.emit('SIGINT') && signal.aborted)).toBe(true);
  expect(signals.emit('SIGINT')).toBe(true);
  expect(process.exit).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  signals.emit('SIGINT');
  expect(process.exit).toHaveBeenCalledWith(130);
});

test('work that ends by itself leaves the signals as they were', async () => {
  expect(await withProgress(async () => signals.eventNames())).toEqual(['SIGINT', 'SIGTERM', 'SIGHUP']);
  expect(signals.eventNames()).toEqual([]);
});
