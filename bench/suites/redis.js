import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createJiti } from 'jiti';
import { BIN, figure, race, scratch, tournament } from '../harness.js';

const { freePort, HAS_REDIS, RedisServer } = await createJiti(import.meta.url).import('../../tests/support/redis.ts');

const WORKERS = 2;
/** About how long each run should take. Longer ones make less of the start. */
const FIELDS = [
  { name: 'greedy', agents: 'greedy,greedy,greedy,greedy', seconds: 4, least: 70 },
  { name: 'search', agents: 'search,search', seconds: 9, least: 90 },
];
const GIGABIT = 1e9 / 8;

export default async function () {
  if (!HAS_REDIS) return console.log('redis-server is not on PATH: skipped');
  const server = new RedisServer(await freePort());
  await server.start();
  const workers = Array.from({ length: WORKERS }, () =>
    spawn(process.execPath, [BIN, 'worker', '--workers', '1', '--redis', server.url]),
  );
  try {
    await Promise.all(workers.map((worker) => once(worker.stderr, 'data')));
    const start = await startUp(server);
    for (const field of FIELDS) await measure(server, field, start);
  } finally {
    for (const worker of workers) worker.kill();
    await server.kill();
  }
}

/** What a run of one game costs. */
async function startUp(server) {
  const args = ['--agents', 'greedy,greedy', '--games', 1];
  let cpu = Infinity;
  const best = await race({
    local: () => tournament(...args, '--workers', WORKERS),
    redis: () => {
      cpu = Math.min(cpu, coordinate(server, args));
    },
  });
  figure('A run of one game, through Redis', best.redis, { unit: ' s', detail: `locally ${best.local.toFixed(2)} s` });
  return { ...best, cpu };
}

async function measure(server, { name, agents, seconds, least }, start) {
  const argsFor = (games) => ['--agents', agents, '--games', games, '--seed', 'bench'];
  const playLocally = (games) => tournament(...argsFor(games), '--workers', WORKERS);
  const games = await gamesFor(seconds, playLocally, start.local);

  const heats = 2;
  let cpu = 0;
  const before = await countersOf(server);
  const best = await race(
    {
      local: () => playLocally(games),
      redis: () => {
        cpu += coordinate(server, argsFor(games)) - start.cpu;
      },
    },
    heats,
  );
  const after = await countersOf(server);
  const perRun = (counter) => (after[counter] - before[counter]) / heats;

  const playing = best.redis - start.redis;
  const steady = (100 * (best.local - start.local)) / playing;
  figure(`${name}: through Redis, against the local pool`, (100 * best.local) / best.redis, {
    least,
    unit: '%',
    digits: 0,
    detail: `${games} games in ${best.redis.toFixed(1)} s; ${steady.toFixed(0)}% with the start left out`,
  });

  // Each is for one second of one worker's core, so its inverse is how many cores it can keep up with.
  const coreSeconds = WORKERS * playing;
  const [jobs, bytes] = [perRun('jobs') / coreSeconds, perRun('bytes') / coreSeconds];
  figure('  jobs a second, for each core', jobs, { digits: 1 });
  figure('  bytes a second into Redis, for each core', bytes / 1000, {
    unit: ' kB',
    digits: 0,
    detail: `${Math.round(perRun('bytes') / games)} a game`,
  });
  const limits = [
    ["one core of the coordinator's", cpu / heats / coreSeconds],
    ["Redis's one thread", perRun('cpu') / coreSeconds],
    ['a gigabit link', bytes / GIGABIT],
  ];
  for (const [what, share] of limits) {
    const detail = `1 / ${share.toPrecision(2)}, the share that each takes`;
    figure(`  cores that ${what} can feed`, 1 / share, { digits: 0, detail });
  }
}

/** How many games take about that long, found from ever longer runs. */
async function gamesFor(seconds, play, startSeconds) {
  for (let games = 4; ; games *= 5) {
    const playing = (await race({ trial: () => play(games) }, 1)).trial - startSeconds;
    if (playing > seconds / 6) return Math.ceil((games * seconds) / playing);
  }
}

/** Runs a tournament through Redis, and returns the coordinator's seconds of processor time. */
function coordinate({ url }, args) {
  const probe = `process.on('exit', () => process.stdout.write('\\n' + JSON.stringify(process.cpuUsage())));`;
  const out = scratch();
  const flags = ['--import', `data:text/javascript,${encodeURIComponent(probe)}`];
  const command = [...flags, BIN, 'tournament', ...args.map(String), '--json', '--out', out, '--redis', url];
  const output = execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe' });
  rmSync(out, { recursive: true });
  const { user, system } = JSON.parse(output.split('\n').at(-1));
  return (user + system) / 1e6;
}

/** BullMQ does one INCR for each job that is added. */
async function countersOf(server) {
  const info = await server.ask((redis) => redis.info('all'));
  const read = (name) => Number(info.match(new RegExp(`^${name}([\\d.]+)`, 'm'))[1]);
  return {
    jobs: read('cmdstat_incr:calls='),
    bytes: read('total_net_input_bytes:'),
    cpu: read('used_cpu_user:') + read('used_cpu_sys:'),
  };
}
