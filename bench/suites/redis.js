import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { createJiti } from 'jiti';
import { BIN, figure, race, scratch, tournament } from '../harness.js';

const jiti = createJiti(import.meta.url);
const { freePort, HAS_REDIS, RedisServer } = await jiti.import('../../tests/support/redis.ts');

const WORKERS = 2;
const GREEDY = 'greedy,greedy,greedy,greedy';
/** With its default rollouts, a search would play too few games in these few seconds to share them evenly. */
const FIELDS = [
  { name: 'greedy', agents: GREEDY, games: 70_000, least: 70 },
  { name: 'search', agents: 'search:rollouts=10,greedy', games: 800, least: 90 },
];
const GIGABIT = 1e9 / 8;
/** About a batch of `greedy` games. */
const SAMPLE_GAMES = 2500;

export default async function () {
  if (!HAS_REDIS) return console.log('redis-server is not on PATH: skipped');
  const server = new RedisServer(await freePort());
  await server.start();
  process.on('exit', () => server.kill());
  try {
    const costs = await unitCosts(server);
    await withWorkers(server, async () => {
      const start = await startUp(server);
      for (const field of FIELDS) capacity(await againstLocal(server, field, start), costs);
    });
  } finally {
    await server.kill();
  }
}

async function withWorkers({ url }, work) {
  const args = [BIN, 'worker', '--workers', '1', '--redis', url];
  const workers = Array.from({ length: WORKERS }, () => spawn(process.execPath, args));
  try {
    await Promise.all(workers.map((worker) => once(worker.stderr, 'data')));
    await work();
  } finally {
    for (const worker of workers) worker.kill();
  }
}

async function startUp(server) {
  const args = ['--agents', GREEDY, '--games', 1];
  const best = await race({
    local: () => tournament(...args, '--workers', WORKERS),
    redis: () => coordinate(server, args),
  });
  figure('A run of one game, through Redis', best.redis, { unit: ' s', detail: `locally ${best.local.toFixed(2)} s` });
  return best;
}

/** Prints the ratio, and returns what each core sends through Redis in a second. */
async function againstLocal(server, { name, agents, games, least }, start) {
  const args = ['--agents', agents, '--games', games, '--seed', 'bench'];
  const local = () => tournament(...args, '--workers', WORKERS);
  let spent;
  const redis = async () => {
    spent = await coordinate(server, args);
  };
  const best = await race({ local, redis }, 2);

  const playing = best.redis - start.redis;
  const steady = (100 * (best.local - start.local)) / playing;
  figure(`${name}: through Redis, against the local pool`, (100 * best.local) / best.redis, {
    least,
    unit: '%',
    digits: 0,
    detail: `${games} games of ${agents} in ${best.redis.toFixed(1)} s; ${steady.toFixed(0)}% with the start left out`,
  });
  const coreSeconds = WORKERS * playing;
  return { jobs: spent.jobs / coreSeconds, games: games / coreSeconds, bytes: spent.bytes / coreSeconds };
}

/** Each part can feed as many cores as their shares of it add up to one. */
function capacity({ jobs, games, bytes }, costs) {
  const [jobRate, gameRate] = [jobs, games].map((rate) => rate.toFixed(1));
  figure('  into Redis, from each core', bytes / 1000, { unit: ' kB/s', digits: 0, detail: `${jobRate} jobs/s` });
  for (const [part, { job, game }] of Object.entries(costs)) {
    figure(`  cores that one core of ${part}'s can feed`, 1 / (jobs * job + games * game), {
      digits: 0,
      detail: `1 s / (${jobRate} jobs × ${micros(job)} + ${gameRate} games × ${micros(game)})`,
    });
  }
  figure('  cores that a gigabit link can feed', GIGABIT / bytes, { digits: 0 });
}

function micros(seconds) {
  return `${(1e6 * seconds).toPrecision(3)} µs`;
}

/** The processor time that a job and a game cost the coordinator and Redis when they come as fast as they can. */
async function unitCosts(server) {
  const sample = {};
  const idle = await withStandIn(server, sample, 1, 1);
  const small = await withStandIn(server, sample, 5000, 1);
  const large = await withStandIn(server, sample, 1_000_000, SAMPLE_GAMES);
  const costOf = (part) => {
    const job = (small[part] - idle[part]) / small.jobs;
    return { job, game: (large[part] - idle[part] - large.jobs * job) / large.games };
  };
  return { 'the coordinator': costOf('coordinator'), Redis: costOf('redis') };
}

/** A real run, whose worker stands in for a large farm: it answers every batch at once, from one sample of games. */
async function withStandIn(server, sample, games, batchSize) {
  const { LocalExecutor } = await jiti.import('../../src/sim/executors/threads/local.ts');
  const { loadKit } = await jiti.import('../../src/games/index.ts');
  const { AllowedCode } = await jiti.import('../../src/sim/executors/redis/admission.ts');
  const { Consumer } = await jiti.import('../../src/sim/executors/redis/service.ts');
  const { liveRuns } = await jiti.import('../../src/sim/executors/redis/store.ts');
  const pool = {
    workers: 16,
    async play(job, { first, count }, signal) {
      if (sample.played === undefined) {
        const real = new LocalExecutor(1);
        sample.played = real.play(job, { first, count: SAMPLE_GAMES }, signal).finally(() => real.close());
      }
      const { numbers, rows, ...rest } = await sample.played;
      const part = (array) => array.subarray(0, Math.round((array.length * count) / SAMPLE_GAMES));
      return { ...rest, first, count, numbers: part(numbers), rows: part(rows), millis: (250 * count) / batchSize };
    },
  };
  return server.ask(async (redis) => {
    let consumer;
    const timer = setInterval(async () => {
      const [run] = await liveRuns(redis).catch(() => []);
      if (run !== undefined)
        consumer ??= new Consumer(
          { redis, pool, allowed: new AllowedCode(undefined, []), loadKit, log() {}, onError() {} },
          ...run,
        );
      consumer?.report();
    }, 250);
    try {
      return { games, ...(await coordinate(server, ['--agents', GREEDY, '--games', games])) };
    } finally {
      clearInterval(timer);
      await consumer?.leave();
    }
  });
}

/** Runs a tournament through Redis. Returns its jobs, the bytes that Redis took in, and seconds of processor time. */
async function coordinate(server, args) {
  const probe = `process.on('exit', () => process.stdout.write('\\n' + JSON.stringify(process.cpuUsage())));`;
  const out = scratch();
  const flags = ['--import', `data:text/javascript,${encodeURIComponent(probe)}`];
  const command = [...flags, BIN, 'tournament', ...args.map(String), '--json', '--out', out, '--redis', server.url];
  const before = await countersOf(server);
  const { stdout } = await promisify(execFile)(process.execPath, command);
  const after = await countersOf(server);
  rmSync(out, { recursive: true });
  const { user, system } = JSON.parse(stdout.split('\n').at(-1));
  const spent = Object.entries(after).map(([name, count]) => [name, count - before[name]]);
  return { ...Object.fromEntries(spent), coordinator: (user + system) / 1e6 };
}

async function countersOf(server) {
  const info = await server.ask((redis) => redis.info('all'));
  const read = (name) => Number(info.match(new RegExp(`^${name}([\\d.]+)`, 'm'))?.[1] ?? 0);
  return {
    // BullMQ does one INCR for each job that is added.
    jobs: read('cmdstat_incr:calls='),
    bytes: read('total_net_input_bytes:'),
    redis: read('used_cpu_user:') + read('used_cpu_sys:'),
  };
}
