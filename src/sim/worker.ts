import { parentPort, threadId } from 'node:worker_threads';
import { move, transferableSymbol, valueSymbol } from 'piscina';
import { loadKit } from '../agents/registry.js';
import { loadEntrant } from '../agents/roster.js';
import { type AgentSpec, looksLikeFile } from '../agents/spec.js';
import type { Parameters } from '../engine/parameters.js';
import { InputError, messageOf } from '../support/errors.js';
import type { Job, Played } from './job.js';
import { playBatch } from './play/batch.js';
import { Heartbeat, LOADING } from './play/heartbeat.js';
import { clearTable, setTable, type Table } from './play/table.js';
import { containUsersCode } from './pool/containment.js';
import type { Order, ProcessNews, Reply, Task } from './pool/tasks.js';

/** The entry point of each of the pool's threads. */
export default async function work({ task, heartbeat: buffer }: Order): Promise<Reply> {
  const heartbeat = new Heartbeat(buffer);
  heartbeat.thread = threadId;
  heartbeat.beat(0, LOADING);
  try {
    return task.type === 'play' ? movable(await play(task, heartbeat)) : { product: await inspect(task) };
  } catch (error) {
    return { error: messageOf(error), badInput: error instanceof InputError };
  } finally {
    heartbeat.rest();
  }
}

/** Has piscina hand the batch's memory over, and not copy it. */
function movable(product: Played): Reply {
  const buffers = [product.numbers.buffer, product.rows.buffer];
  return move({ [transferableSymbol]: buffers, [valueSymbol]: { product } }) as unknown as Reply;
}

let last: { job: string; table: Table } | undefined;

async function play(task: Task & { type: 'play' }, heartbeat: Heartbeat): Promise<Played> {
  if (last?.job !== task.job) {
    if (last !== undefined) clearTable(last.table);
    last = undefined;
    const job: Job = JSON.parse(task.job);
    prepareFor(job.game, job.agents);
    last = { job: task.job, table: await setTable(job, onProcess) };
  }
  return playBatch(last.table, task.batch, task.forfeits, heartbeat);
}

async function inspect({ game, setup, timeout, agent }: Task & { type: 'inspect' }): Promise<Parameters> {
  prepareFor(game, [agent]);
  const entrant = await loadEntrant(await loadKit(game), agent, { setup, timeout, onProcess });
  entrant.close();
  return JSON.parse(JSON.stringify(entrant.parameters));
}

function prepareFor(game: string, agents: readonly AgentSpec[]): void {
  if (looksLikeFile(game) || agents.some(({ kind }) => kind === 'file')) containUsersCode();
}

function onProcess(pid: number, running: boolean): void {
  parentPort?.postMessage({ thread: threadId, pid, running } satisfies ProcessNews);
}
