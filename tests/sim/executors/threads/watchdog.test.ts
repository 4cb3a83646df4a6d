import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Watchdog } from '../../../../src/sim/executors/threads/watchdog.js';
import { Heartbeat } from '../../../../src/sim/play/heartbeat.js';

const MB = 2 ** 20;
const limits = { loading: 1e6, decision: 1e6, timed: [[true]] };
let used: number;

beforeEach(() => {
  used = 0;
  vi.useFakeTimers();
  vi.spyOn(process.memoryUsage, 'rss').mockImplementation(() => used);
});
afterEach(() => void vi.useRealTimers().restoreAllMocks());

/** Each task's fate while the process gains 100 MB a tick. The first `stuck` stay at one decision. */
function fates({ tasks, stuck, megabytes }) {
  const watchdog = new Watchdog(8000 * MB);
  const all = Array.from({ length: tasks }, () => ({ heartbeat: new Heartbeat(), limits, kill: vi.fn() }));
  for (const task of all) task.heartbeat.beat(0, 0);
  for (const task of all) watchdog.watch(task);
  for (let step = 0; used < megabytes * MB; step++) {
    for (const { heartbeat } of all.slice(stuck)) heartbeat.beat(step, 0);
    used += 100 * MB;
    vi.advanceTimersByTime(20);
  }
  for (const task of all) watchdog.forget(task);
  return all.map(({ kill }) => kill.mock.lastCall?.[0]);
}

test('a decision is stopped before one array of it can pass 900 MB, which would end the process', () => {
  expect(fates({ tasks: 3, stuck: 1, megabytes: 900 })).toEqual(['memory', undefined, undefined]);
});

test('workers that each take a fair amount are left alone', () => {
  expect(fates({ tasks: 3, stuck: 3, megabytes: 1800 })).toEqual([undefined, undefined, undefined]);
});

test('workers that run away together are all stopped', () => {
  expect(fates({ tasks: 2, stuck: 2, megabytes: 1800 })).toEqual(['memory', 'memory']);
});
