import { expect, test } from 'vitest';
import type { Executor } from '../../../../src/sim/executors/executor.js';
import { playBatches } from '../../../../src/sim/executors/executor.js';
import { WorkerRegistry } from '../../../../src/sim/executors/redis/coordinator.js';
import type { Job } from '../../../../src/sim/plan/job.js';

function newRegistry() {
  const counts: number[] = [];
  const warnings: string[] = [];
  const registry: WorkerRegistry = new WorkerRegistry(
    () => counts.push(registry.threads),
    (text) => warnings.push(text),
  );
  const hear = (worker: string, threads: number, refusal?: string) =>
    registry.hear({ type: 'presence', worker, name: worker, threads, refusal });
  const wait = (meanwhile = () => {}) => {
    for (let beat = 0; beat < 20; beat++) {
      meanwhile();
      registry.beat();
    }
  };
  return { registry, counts, warnings, hear, wait };
}

test('the count follows workers that come, leave and fall silent, and having none is said once', () => {
  const { counts, warnings, hear, wait } = newRegistry();
  hear('a', 4);
  hear('b', 8);
  hear('c', 1);
  hear('c', 0);
  wait(() => hear('a', 4));
  expect([counts, warnings]).toEqual([[4, 12, 13, 12, 4], []]);
  wait();
  expect([counts.at(-1), warnings]).toEqual([0, [expect.stringContaining('no workers')]]);
});

test('a refusal is told once, and the run goes on while another worker can play', () => {
  const { warnings, hear, wait } = newRegistry();
  wait(() => {
    hear('a', 0, 'it is old');
    hear('b', 0, 'it is old');
    hear('c', 2);
  });
  expect(warnings).toEqual(['the worker a refuses this run: it is old']);
});

test('a run that all refuse fails, unless a worker that has played for it may be back', () => {
  const { registry, hear, wait } = newRegistry();
  registry.credit('b');
  wait(() => hear('a', 0, 'it is old'));
  expect(() => wait(() => hear('b', 0, 'it is old'))).toThrow('no worker will play this run: it is old');
});

test('workers that join get batches while the oldest is still out', async () => {
  let sent = 0;
  let onChange = () => {};
  const executor = {
    workers: 0,
    batchMillis: 1,
    play: () => new Promise<never>(() => sent++),
    watchWorkers(listener) {
      onChange = listener;
    },
    close: async () => {},
  } satisfies Executor;
  void playBatches(executor, { seatings: [[0, 1]] } as unknown as Job, 0, 1000).next();
  expect(sent).toBe(3);
  executor.workers = 10;
  onChange();
  expect(sent).toBe(30);
});
