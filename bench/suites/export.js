import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { BIN, command, figure, four, megabytesIn, PEAK_PROBE, scratch } from '../harness.js';

/** The quickest games to play, so that the ratio is at its worst. */
const RUN = ['--agents', four('greedy'), '--seed', 'bench'];
const USUAL = 10_000;
const HEATS = 3;
const CPU_PROBE = [
  '--import',
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))',
];

/** The command's peak memory, and the processor time of all its threads. Its output is read, and thrown away. */
async function measure(...args) {
  const child = spawn(process.execPath, [...PEAK_PROBE, ...CPU_PROBE, BIN, ...args].map(String));
  const errors = text(child.stderr);
  let tail = '';
  for await (const chunk of child.stdout) tail = tail.slice(-20) + chunk.subarray(-20);
  if (child.exitCode) throw new Error(await errors);
  const { user, system } = JSON.parse((await errors).trim().split('\n').at(-1));
  return { megabytes: megabytesIn(tail), microseconds: user + system };
}

/** What one more game costs, in microseconds, from a short job and a long one. That leaves start-up out. */
async function costOfGame(argsFor, few, many) {
  const [short, long] = [await measure(...argsFor(few)), await measure(...argsFor(many))];
  return (long.microseconds - short.microseconds) / (many - few);
}

export default async function () {
  const folder = scratch();
  command('tournament', ...RUN, '--games', USUAL, '--out', folder);
  const playing = (games) => ['tournament', ...RUN, '--workers', 1, '--games', games, '--out', scratch()];
  const exporting = (flags) => (games) => ['export', folder, ...flags, '--workers', 1, '--to', games];
  const jobs = {
    played: [playing, USUAL, 5 * USUAL],
    events: [exporting([]), 1000, 3000],
    decisions: [exporting(['--decisions']), 1000, 3000],
  };
  const costs = { played: [], events: [], decisions: [] };
  for (let heat = 0; heat < HEATS; heat++) {
    for (const [name, job] of Object.entries(jobs)) costs[name].push(await costOfGame(...job));
  }
  const median = (name) => costs[name].toSorted((a, b) => a - b)[(HEATS - 1) / 2];
  for (const subject of ['events', 'decisions']) {
    figure(`a game's ${subject}, over playing it`, median(subject) / median('played'), {
      most: 30,
      digits: 1,
      detail: `${median(subject).toFixed(0)} µs against ${median('played').toFixed(0)} µs of processor time`,
    });
  }

  // Short games, since it is their number that must not matter.
  const many = scratch();
  command('tournament', ...RUN, '--set', 'MAX_TURN=3', '--games', 10 * USUAL, '--out', many);
  const [usual, large] = [await measure('export', many, '--to', USUAL), await measure('export', many)];
  figure('peak memory at 100,000 games over that at 10,000', large.megabytes / usual.megabytes, {
    most: 1.25,
    detail: `${large.megabytes.toFixed(0)} MB against ${usual.megabytes.toFixed(0)} MB`,
  });
}
