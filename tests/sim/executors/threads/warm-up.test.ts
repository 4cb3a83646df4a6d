import { expect, test, vi } from 'vitest';
import { WarmUp } from '../../../../src/sim/executors/threads/pool.js';

test('work waits its turn at first, and none does once the threads are warm', async () => {
  const warmUp = new WarmUp(2);
  const started = [];
  const submit = () => warmUp.admit(() => new Promise((resolve, reject) => started.push({ resolve, reject })));
  const [failing] = Array.from({ length: 5 }, submit);
  // Promises alone move the queue on, so no timer can have fired.
  const settle = async () => {
    for (let step = 0; step < 20; step++) await undefined;
  };
  await settle();
  expect(started.length).toBe(2);

  started[0].reject(new Error('lost'));
  await expect(failing).rejects.toThrow('lost');
  await settle();
  expect(started.length).toBe(3);

  await vi.waitFor(() => expect(started.length).toBe(5), 60_000);
  submit();
  expect(started.length).toBe(6);
});
