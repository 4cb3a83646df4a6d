import { writeSync } from 'node:fs';
import { threadId } from 'node:worker_threads';
import { move, transferableSymbol, valueSymbol } from 'piscina';
import { Heartbeat, LOADING } from '../../play/heartbeat.js';
import { type Call, type Reply, replyWith, type TaskTable } from './tasks.js';

const movable = new WeakMap<object, readonly ArrayBufferLike[]>();

/** Makes the default export of a pool's entry file. */
export function serveTasks(tasks: TaskTable): (call: Call) => Promise<Reply> {
  return async ({ name, input, heartbeat: buffer, trace }) => {
    const heartbeat = trace === undefined ? new Heartbeat(buffer) : new TracedHeartbeat(buffer, trace);
    heartbeat.thread = threadId;
    heartbeat.beat(0, LOADING);
    try {
      const output = await tasks[name](input as never, heartbeat);
      const buffers = movable.get(output as object);
      return buffers ? (move({ [transferableSymbol]: buffers, [valueSymbol]: { output } }) as never) : { output };
    } catch (error) {
      return replyWith(error);
    } finally {
      heartbeat.rest();
    }
  };
}

/** Marks a task's output, so that these buffers of it are handed over and not copied. */
export function moved<Output extends object>(output: Output, buffers: readonly ArrayBufferLike[]): Output {
  movable.set(output, buffers);
  return output;
}

/** Shared memory dies with its process, so this heartbeat also tells the parent process of each place. It is slow. */
class TracedHeartbeat extends Heartbeat {
  readonly #descriptor: number;

  constructor(buffer: ArrayBufferLike, descriptor: number) {
    super(buffer);
    this.#descriptor = descriptor;
  }

  override beat(step: number, seat: number): void {
    super.beat(step, seat);
    writeSync(this.#descriptor, Int32Array.of(this.game, step, seat));
  }
}
