import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { scratch, start } from '../../../support/command.js';
import { freePort, RedisServer, SKIP_REDIS } from '../../../support/redis.js';

type Args = Parameters<typeof start>[0];
type Options = Parameters<typeof start>[1];
export type Started = ReturnType<typeof start>;

/** A run folder's CSV files and logs, by name. */
export function filesOf(folder: string): Record<string, string> {
  const names = readdirSync(folder).filter((name) => /\.(csv|jsonl)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

export function hasGames(folder: string): boolean {
  return (statSync(join(folder, 'games.csv'), { throwIfNoEntry: false })?.size ?? 0) > 200;
}

/** One test's Redis and the processes that use it. */
export class Farm {
  readonly redis: RedisServer;
  readonly #started: Started[] = [];

  constructor(redis: RedisServer) {
    this.redis = redis;
  }

  /** Any command, told of the Redis through the environment. */
  start(args: Args, options: Options = {}): Started {
    const started = start(args, { ...options, env: { NIMONSPOLI_REDIS: this.redis.url, ...options.env } });
    this.#started.push(started);
    return started;
  }

  async worker(args: Args = [], options: Options = {}): Promise<Started> {
    const worker = this.start(['worker', '--workers', 1, ...args], options);
    await worker.says(/^Ready: .*\n/m);
    return worker;
  }

  tournament(args: Args, options: Options = {}): Started & { out: string } {
    const out = scratch();
    return { ...this.start(['tournament', ...args, '--out', out], options), out };
  }

  async close(): Promise<void> {
    for (const { child } of this.#started) child.kill('SIGKILL');
    await this.redis.kill();
  }
}

/** A test with a farm of its own. They run side by side, since most of their time is spent waiting. */
export const farmTest = test
  .extend<{ farm: Farm }>({
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern.
    farm: async ({}, use) => {
      const farm = new Farm(new RedisServer(await freePort()));
      await farm.redis.start();
      await use(farm);
      await farm.close();
    },
  })
  .skipIf(SKIP_REDIS).concurrent;

export async function playLocally(args: Args, options?: Options): Promise<Record<string, string>> {
  const out = scratch();
  const { status, stderr } = await start(['tournament', ...args, '--workers', 1, '--out', out], options).done;
  if (status !== 0) throw new Error(stderr);
  return filesOf(out);
}
