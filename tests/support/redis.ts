import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { Redis } from 'ioredis';

export const HAS_REDIS = spawnSync('redis-server', ['--version']).status === 0;

/** Without redis-server its tests are skipped, except in CI, where they fail. */
export const SKIP_REDIS = !HAS_REDIS && !process.env.CI;

/** Vitest's global setup, so that a missing server is mentioned once and not by every file. */
export function setup(): void {
  if (SKIP_REDIS) console.warn('redis-server is not on PATH: skipping the Redis tests.');
}

async function listenAt(port: number): Promise<Server | undefined> {
  const server = createServer().unref().listen(port, '127.0.0.1');
  return once(server, 'listening').then(
    () => server,
    () => undefined,
  );
}

/**
 * A port that stays free while nothing listens there, as when a test has killed its Redis. It is below those that the
 * system hands out, and this process holds the one before it, which keeps other tests away.
 */
export async function freePort(): Promise<number> {
  for (let tries = 0; tries < 100; tries++) {
    const port = 2 * randomInt(10_000, 16_000) + 1;
    const probe = (await listenAt(port - 1)) && (await listenAt(port));
    if (probe === undefined) continue;
    await once(probe.close(), 'close');
    return port;
  }
  throw new Error('found no free port on 127.0.0.1');
}

/** A real server on a free loopback port, which keeps nothing on disk. */
export class RedisServer {
  readonly port: number;
  readonly url: string;
  readonly #flags: string[];
  #child: ChildProcess | undefined;

  constructor(port: number, flags: string[] = []) {
    this.port = port;
    this.url = `redis://127.0.0.1:${port}`;
    this.#flags = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', ...flags];
  }

  async start(): Promise<void> {
    if (!HAS_REDIS) throw new Error('redis-server is not on PATH, and in CI no test may be skipped');
    const child = spawn('redis-server', this.#flags);
    this.#child = child;
    let log = '';
    await new Promise<void>((resolve, reject) => {
      child.on('close', () => reject(new Error(`redis-server ended:\n${log}`)));
      child.stdout.on('data', (text) => {
        log += text;
        if (log.includes('Ready to accept connections')) resolve();
      });
    });
  }

  async kill(): Promise<void> {
    if (this.#child?.kill('SIGKILL')) await once(this.#child, 'close');
  }

  async ask<Value>(question: (redis: Redis) => Promise<Value>): Promise<Value> {
    const redis = new Redis(this.url, { maxRetriesPerRequest: null });
    try {
      return await question(redis);
    } finally {
      redis.disconnect();
    }
  }

  keys(): Promise<string[]> {
    return this.ask((redis) => redis.keys('*'));
  }
}
