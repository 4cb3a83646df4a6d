import { once } from 'node:events';
import { setImmediate as tick } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RedisExecutor } from '../../../../src/sim/executors/redis/coordinator.js';
import { freePort, RedisServer, SKIP_REDIS } from '../../../support/redis.js';

test.skipIf(SKIP_REDIS)('closing ends each connection once, since a second time would delay the exit', async () => {
  const server = new RedisServer(await freePort());
  await server.start();
  const disconnect = vi.spyOn(Redis.prototype, 'disconnect');
  onTestFinished(async () => {
    disconnect.mockRestore();
    await server.kill();
  });

  await (await RedisExecutor.open(server.url, {})).close();
  const ended = disconnect.mock.contexts as Redis[];
  await Promise.all(ended.map((redis) => redis.status === 'end' || once(redis, 'end')));
  await tick();

  expect(ended).toHaveLength(2);
  expect(new Set(ended).size).toBe(2);
});
