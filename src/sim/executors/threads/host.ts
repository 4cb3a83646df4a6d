// The entry point of an isolated pool's child process.
import { setTimeout as sleep } from 'node:timers/promises';
import { BroadcastChannel } from 'node:worker_threads';
import { GRACE_MS, killGroup, PROGRAMS_CHANNEL, type ProgramStatus } from '../../../support/processes.js';
import type { FromHost, ToHost } from './isolated.js';
import { ThreadPool } from './pool.js';
import { replyWith } from './tasks.js';

/** A killed thread that is still there after this long is blocked, or in a loop of V8's own. */
const DYING_MS = 1000;

const livingThreads = new Set<number>();
/** The thread of each running program, by its process id. */
const programs = new Map<number, number>();
const cancellers = new Map<number, AbortController>();
const channel = new BroadcastChannel(PROGRAMS_CHANNEL);
const pool = new ThreadPool(process.argv[2], JSON.parse(process.argv[3]), cleanUpAfter);
let leaving = false;

process.on('worker', (worker) => {
  const { threadId } = worker;
  livingThreads.add(threadId);
  worker.on('exit', () => livingThreads.delete(threadId));
});

channel.onmessage = (event) => {
  const { pid, thread, running } = (event as { data: ProgramStatus }).data;
  if (running) programs.set(pid, thread);
  else programs.delete(pid);
  if (leaving && programs.size === 0) die();
};

process.on('message', async (message: ToHost) => {
  if ('close' in message) return leave();
  if ('cancel' in message) return cancellers.get(message.cancel)?.abort();
  const { id, name, input, limits } = message;
  const canceller = new AbortController();
  cancellers.set(id, canceller);
  const reply = await pool
    .run(name, input, { limits, signal: canceller.signal })
    .then((output) => ({ output }), replyWith);
  cancellers.delete(id);
  process.send?.({ id, reply } satisfies FromHost, () => {});
});

// The channel closes when the parent dies, even by kill -9.
process.on('disconnect', leave);
if (!process.connected) leave();
// Windows sends Ctrl-C to every process of a console. What follows from it is for the parent to decide.
process.on('SIGINT', () => {});

async function cleanUpAfter(thread: number): Promise<void> {
  for (const [pid, owner] of programs) if (owner === thread && programs.delete(pid)) killGroup(pid);
  await sleep(DYING_MS);
  if (livingThreads.has(thread) && !leaving) die();
}

/** Has each thread close its programs' input, and gives them a moment to finish. */
function leave(): void {
  leaving = true;
  if (programs.size === 0) die();
  channel.postMessage('close');
  setTimeout(die, GRACE_MS);
}

/** It exits by a signal, since `process.exit` would wait for every thread. What agents started is in the group. */
function die(): void {
  for (const pid of [...programs.keys(), process.pid]) killGroup(pid);
}
