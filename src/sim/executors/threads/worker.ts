import { parentPort, threadId } from 'node:worker_threads';
import { move, transferableSymbol, valueSymbol } from 'piscina';
import type { LoadKit } from '../../../agents/kit.js';
import { loadEntrant } from '../../../agents/roster.js';
import { type AgentSpec, looksLikeFile } from '../../../agents/spec.js';
import type { Parameters } from '../../../engine/parameters.js';
import { InputError, messageOf } from '../../../support/errors.js';
import type { Job, Played } from '../../plan/job.js';
import { playBatch } from '../../play/batch.js';
import { Heartbeat, LOADING } from '../../play/heartbeat.js';
import { clearTable, setTable, type Table } from '../../play/table.js';
import { containUsersCode } from './containment.js';
import type { Order, ProcessNews, Reply, Task } from './tasks.js';

export function workerFor(loadKit: LoadKit): (order: Order) => Promise<Reply> {
  return (order) => work(loadKit, order);
}

async function work(loadKit: LoadKit, { task, heartbeat: buffer }: Order): Promise<Reply> {
  const heartbeat = new Heartbeat(buffer);
  heartbeat.thread = threadId;
  heartbeat.beat(0, LOADING);
  try {
    return task.type === 'play'
      ? movable(await play(loadKit, task, heartbeat))
      : { product: await inspect(loadKit, task) };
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

async function play(loadKit: LoadKit, task: Task & { type: 'play' }, heartbeat: Heartbeat): Promise<Played> {
  if (last?.job !== task.job) {
    if (last !== undefined) clearTable(last.table);
    last = undefined;
    const job: Job = JSON.parse(task.job);
    prepareFor(job.game, job.agents);
    last = { job: task.job, table: await setTable(await loadKit(job.game), job, onProcess) };
  }
  return playBatch(last.table, task.batch, task.forfeits, heartbeat);
}

async function inspect(
  loadKit: LoadKit,
  { game, setup, timeout, agent }: Task & { type: 'inspect' },
): Promise<Parameters> {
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
