// The process that the Python package starts. Each request is a line of JSON on standard input. Each reply is a line of
// JSON on standard output, and after a reset or a step, the bytes of the batch's buffers.
import { writevSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import type { BatchEnvironment, BatchOptions } from '../sim/learning/batch.js';
import type { Buffers } from '../sim/learning/rows.js';
import { Failure, InputError, messageOf } from '../support/errors.js';

type Experiment = 'tournament' | 'compare' | 'sweep' | 'tune' | 'ablate' | 'population';

type Request =
  | { type: 'call'; name: Experiment; options: object }
  | { type: 'read'; name: 'readEvents' | 'readDecisions'; folder: string; options: object }
  | { type: 'open'; options: BatchOptions; batched: boolean }
  | { type: 'reset'; seed?: string }
  | { type: 'step'; actions: number[] }
  | { type: 'observe'; seat: number }
  | { type: 'learners' | 'render' };

const WATCH_MS = 250;
const GRACE_MS = 3000;
const STANDARD_OUTPUT = 1;
let batch: BatchEnvironment;

/** It blocks until Python has read all. A stream would wake the event loop for each 64 kB of a megabyte. */
function reply(message: object, ...data: Uint8Array[]): void {
  const bytes = data.reduce((sum, { length }) => sum + length, 0);
  const header = Buffer.from(`${JSON.stringify({ ...message, bytes })}\n`);
  try {
    writevSync(STANDARD_OUTPUT, [header, ...data]);
  } catch {
    // Python is gone.
    process.exit();
  }
}

function onWarning(warning: string): void {
  reply({ warning });
}

async function answer(request: Request): Promise<void> {
  switch (request.type) {
    case 'step':
      return sendBuffers(batch.step(request.actions));
    case 'reset':
      return sendBuffers(batch.reset(request.seed ?? undefined));
    case 'observe': {
      const observation = new Float32Array(batch.observationNames.length);
      batch.task.encoding.observe(batch.firstEpisode.view(request.seat), observation);
      return reply({}, bytesOf(observation));
    }
    case 'learners':
      return reply({ result: batch.firstEpisode.learners });
    case 'render':
      return reply({ result: render() });
    case 'open':
      return open({ ...request.options, onWarning }, request.batched);
    case 'call':
      return call(request.name, request.options);
    case 'read':
      for await (const item of (await import('../library.js'))[request.name](request.folder, request.options)) {
        reply({ item });
      }
      return reply({});
  }
}

async function open(options: BatchOptions, batched: boolean): Promise<void> {
  const { createBatchEnvironment, createEnvironment } = await import('../library.js');
  batch = batched ? await createBatchEnvironment(options) : (await createEnvironment(options)).batch;
  const { size, observationNames, actionNames, task, buffers } = batch;
  const arrays = Object.entries(buffers).map(([name, array]) => [
    name,
    array.constructor.name,
    array.byteOffset,
    array.length,
  ]);
  reply({ result: { size, observationNames, actionNames, learners: task.seatings[0].length, arrays } });
}

/** Few episodes end at a step, so only their final observations are sent. */
function sendBuffers({ finalObservations: finals, terminated, truncated }: Buffers): void {
  const width = batch.observationNames.length;
  const data: Uint8Array[] = [new Uint8Array(finals.buffer, 0, finals.byteOffset)];
  for (let row = 0; row < batch.size; row++) {
    if (terminated[row] || truncated[row]) data.push(bytesOf(finals.subarray(row * width, (row + 1) * width)));
  }
  reply({}, ...data);
}

function bytesOf({ buffer, byteOffset, byteLength }: Float32Array): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

function render(): string {
  const { seats, masks } = batch.buffers;
  const view = batch.firstEpisode.view(seats[0]);
  const legal = batch.actionNames.filter((_, action) => masks[action] === 1);
  const lines = batch.task.encoding.render?.(view) ?? [JSON.stringify(view)];
  return [...lines, batch.running ? `Seat ${view.seat} may play: ${legal.join(', ')}` : 'The episode is over.'].join(
    '\n',
  );
}

/** Runs one of the library's experiments. Asked to stop, it keeps its work, as the command does. */
async function call(name: Experiment, options: object): Promise<void> {
  const experiment = (await import('../library.js'))[name] as (options: object) => Promise<object>;
  const stop = new AbortController();
  process.on('SIGTERM', () => stop.abort());
  reply({ result: await experiment({ ...options, onWarning, signal: stop.signal }) });
}

async function serve(): Promise<never> {
  // What an agent prints must not be taken for a reply.
  Object.defineProperty(process, 'stdout', { value: process.stderr });
  new Worker(new URL(import.meta.url), { workerData: Number(process.argv[2]) }).unref();
  for await (const line of createInterface({ input: process.stdin })) {
    await answer(JSON.parse(line)).catch((error: unknown) => {
      const expected = error instanceof InputError || error instanceof Failure;
      reply({
        error: (expected ? undefined : (error as Error)?.stack) ?? messageOf(error),
        input: error instanceof InputError,
      });
    });
  }
  process.exit();
}

/**
 * Ends the process once Python is gone. It has its own thread, since an agent in a loop keeps the main one from reading
 * the end of its input. A Python that has become a zombie still takes signals, so the parent is checked too.
 */
function watch(python: number): void {
  const parent = process.ppid;
  const timer = setInterval(() => {
    try {
      if (process.kill(python, 0) && process.ppid === parent) return;
    } catch {
      // There is no such process.
    }
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
    setTimeout(() => process.kill(process.pid, 'SIGKILL'), GRACE_MS);
  }, WATCH_MS);
}

if (isMainThread) void serve();
else watch(workerData);
