import { expect, test } from 'vitest';
import { loadKit } from '../../../../src/games/index.js';
import { playBatches } from '../../../../src/sim/executors/executor.js';
import { LocalExecutor } from '../../../../src/sim/executors/threads/local.js';
import { planField } from '../../../../src/sim/experiments/field.js';
import { planStage } from '../../../../src/sim/plan/plan.js';

test('batches come in schedule order, and the memory of each is given back once the next is asked for', async () => {
  const stage = await planStage(loadKit, { seed: 1 });
  const { agents } = await planField(new LocalExecutor(1), stage, ['greedy']);
  const job = { ...stage.base, agents, seatings: [[0, 0]], cells: ['greedy'] };
  const executor = new LocalExecutor(2);
  const seen = [];
  let next = 0;
  try {
    for await (const played of playBatches(executor, job, 0, 100)) {
      expect(played.first).toBe(next);
      expect(played.rows.length).toBeGreaterThan(0);
      next += played.count;
      seen.push(played);
    }
  } finally {
    await executor.close();
  }
  expect(next).toBe(100);
  expect(seen.filter(({ rows, numbers }) => rows.length + numbers.length > 0)).toEqual([]);
});
