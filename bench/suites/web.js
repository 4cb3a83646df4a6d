import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BIN, command, figure, megabytesIn, PEAK_PROBE, scratch } from '../harness.js';

/** Hands `visit` a way to ask a server, and returns the server's peak resident memory in megabytes. */
async function withServer(args, visit) {
  const env = { ...process.env, NIMONSPOLI_DATA: scratch() };
  const server = spawn(process.execPath, [...PEAK_PROBE, BIN, 'serve', '--port', '0', ...args], { env });
  const nextOutput = async () => String((await once(server.stdout, 'data'))[0]).trim();
  const url = await nextOutput();
  try {
    await visit(async (path, body) => {
      const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
      const response = await fetch(`${url}api/${path}`, body && post);
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    });
  } finally {
    server.kill();
  }
  return megabytesIn(await nextOutput());
}

async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Lists both ends of a run, searches all of it in vain, and watches its last game. */
async function openRun(games) {
  const folder = scratch();
  command(
    'tournament',
    '--agents',
    'greedy,passive',
    '--set',
    'MAX_TURN=1',
    '--games',
    games,
    '--seed',
    1,
    '--out',
    folder,
  );
  const times = {};
  const memory = await withServer([folder], async (ask) => {
    await ask('run/games');
    times.page = await millisecondsOf(() => ask(`run/games?from=${games - 49}`));
    times.search = await millisecondsOf(async () => {
      for (let from = 1; from !== null; ) from = (await ask(`run/games?fault=any&from=${from}`)).next;
    });
    await ask(`run/games/${games}`);
  });
  return { memory, ...times };
}

async function longRuns() {
  const [short, long] = [await openRun(100_000), await openRun(1_000_000)];
  figure('Peak memory for a run of 1,000,000 games, against one of 100,000', long.memory / short.memory, {
    unit: ' times',
    most: 1.1,
    detail: `${long.memory.toFixed(0)} MB against ${short.memory.toFixed(0)} MB`,
  });
  figure('The last page of 1,000,000 games', long.page, { unit: ' ms', digits: 0 });
  figure('A search of all 1,000,000 for a fault', long.search, { unit: ' ms', digits: 0 });
}

async function thinking() {
  await withServer(['--players', 'com:search:rollouts=10000,com:search:rollouts=10000'], async (ask) => {
    const median = async () => {
      const times = [];
      for (let count = 0; count < 200; count++) times.push(await millisecondsOf(() => ask('match')));
      return times.sort((a, b) => a - b)[100];
    };
    await median();
    const idle = await median();
    const play = async ({ match, version }) =>
      play(await ask('match/play', { match, version, request: { type: 'step', hurry: true } }));
    // It plays until the server is stopped.
    play(await ask('match')).catch(() => {});
    const busy = await median();
    figure('An answer while a COM thinks, against one while none does', busy / idle, {
      unit: ' times',
      detail: `${busy.toFixed(1)} ms against ${idle.toFixed(1)} ms`,
    });
  });
}

export default async function () {
  const script = readFileSync(new URL('../../dist/web/page.js', import.meta.url));
  figure("The page's script, compressed", gzipSync(script).length / 1000, { unit: ' kB', digits: 0, most: 150 });
  await thinking();
  await longRuns();
}
