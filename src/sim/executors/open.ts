import { readNumber } from '../../support/values.js';
import { type Executor, type ExecutorOptions, WORKERS } from './executor.js';

/** The executor that the options ask for. Only its own code is loaded. */
export async function openExecutor(options: ExecutorOptions): Promise<Executor> {
  const { workers, redis, onWarning } = options;
  if (redis) {
    if (workers !== undefined) onWarning?.('--workers has no effect with Redis: each worker process sets its own');
    const { RedisExecutor } = await import('./redis/coordinator.js');
    return RedisExecutor.open(redis, options);
  }
  const count = readNumber(WORKERS, workers, 'workers');
  const { LocalExecutor } = await import('./threads/local.js');
  // Each new thread keeps another core busy compiling its code, so a short run is quicker on half of them.
  return new LocalExecutor(count, workers === undefined ? Math.ceil(count / 2) : count);
}
