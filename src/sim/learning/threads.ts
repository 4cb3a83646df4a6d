// A step takes well under a millisecond and must return without awaiting, and each thread keeps its own matches. A pool
// of interchangeable threads gives neither, so these are plain workers, which the batch waits for with `Atomics`.
import { once } from 'node:events';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker, workerData } from 'node:worker_threads';
import type { LoadKit } from '../../agents/kit.js';
import { Failure, messageOf } from '../../support/errors.js';
import { packagePath } from '../../support/package.js';
import { loadTask, type Task } from './options.js';
import { type Command, rowsOf, runCommand, type Share } from './rows.js';

interface ThreadData {
  readonly task: Task;
  readonly share: Share;
  /** Commands come in by this port, and the messages of errors go out. */
  readonly port: MessagePort;
  /** One number: what the thread is doing. */
  readonly status: Int32Array;
}

const [IDLE, BUSY, EXITED] = [0, 1, 2];

/** The batch's end of a thread that plays a share of its rows. */
export class Thread {
  /** Settles once the thread has loaded its agents. */
  readonly ready: Promise<unknown>;
  readonly #worker: Worker;
  readonly #port: MessagePort;
  readonly #status = new Int32Array(new SharedArrayBuffer(4));

  constructor(task: Task, share: Share) {
    const { port1, port2 } = new MessageChannel();
    const data: ThreadData = { task, share, port: port2, status: this.#status };
    this.#port = port1;
    // The flags of the user's script, such as --input-type, may not suit this one.
    this.#worker = new Worker(packagePath('dist/learning-worker.js'), {
      workerData: data,
      transferList: [port2],
      execArgv: [],
    });
    const failed = once(this.#worker, 'exit').then(() => Promise.reject(new Failure('a thread exited as it started')));
    this.ready = Promise.race([once(port1, 'message'), failed]).then(() => this.#worker.unref());
  }

  begin(command: Command): void {
    if (Atomics.compareExchange(this.#status, 0, IDLE, BUSY) === IDLE) this.#port.postMessage(command);
  }

  /** Waits for the command to be done, and returns why it failed, if it did. */
  finish(): string | undefined {
    while (Atomics.load(this.#status, 0) === BUSY) Atomics.wait(this.#status, 0, BUSY);
    if (Atomics.load(this.#status, 0) === EXITED) return 'an agent or the game ended one of the threads';
    return receiveMessageOnPort(this.#port)?.message;
  }

  close(): void {
    this.#port.close();
    void this.#worker.terminate();
  }
}

/** The thread's own end. */
export async function playShare(loadKit: LoadKit): Promise<void> {
  const { task, share, port, status } = workerData as ThreadData;
  const announce = (state: number): void => {
    Atomics.store(status, 0, state);
    Atomics.notify(status, 0);
  };
  process.on('exit', () => announce(EXITED));
  const rows = rowsOf(await loadTask(loadKit, task), share);
  port.on('message', (command: Command) => {
    try {
      runCommand(rows, command);
    } catch (error) {
      port.postMessage(messageOf(error));
    }
    announce(IDLE);
  });
  port.postMessage('ready');
}
