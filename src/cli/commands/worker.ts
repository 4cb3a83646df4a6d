import type { Command } from 'commander';
import { loadKit } from '../../games/index.js';
import { InputError } from '../../support/errors.js';
import { collect, notEmpty } from '../options.js';
import { note } from '../output.js';
import { withProgress } from '../progress.js';
import { redisOption, workersOption } from '../run-flags.js';

interface Flags {
  redis?: string;
  workers?: number;
  agentsDir?: string;
  agent?: string[];
}

export function define(command: Command): void {
  command
    .addOption(redisOption('the Redis that runs send their batches to'))
    .addOption(workersOption())
    .option('--agents-dir <dir>', 'the folder of agent and game files that runs may use', notEmpty('--agents-dir'))
    .option('--agent <exec:command>', 'a program that runs may use, written as they write it; repeatable', collect)
    .action(run);
}

async function run({ redis, agent: programs = [], ...flags }: Flags): Promise<void> {
  if (!redis) throw new InputError('a worker needs --redis URL, or NIMONSPOLI_REDIS');
  const { serveRuns } = await import('../../sim/executors/redis/service.js');
  // If Redis is down, BullMQ's connections would wait for it for ever, and keep the process from ending.
  await withProgress(({ signal }) => serveRuns(loadKit, { ...flags, redis, programs, signal, log: note })).finally(() =>
    setImmediate(process.exit),
  );
}
