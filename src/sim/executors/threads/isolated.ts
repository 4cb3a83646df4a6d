import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { Failure } from '../../../support/errors.js';
import { packagePath } from '../../../support/package.js';
import { killGroup, OWN_GROUP } from '../../../support/processes.js';
import { unlessAborted } from '../executor.js';
import { type Limits, outputOf, type PoolOptions, type Reply, type TaskOptions, ThreadDied } from './tasks.js';

export type ToHost =
  | { readonly id: number; readonly name: string; readonly input: unknown; readonly limits?: Limits }
  | { readonly cancel: number }
  | { readonly close: true };

export interface FromHost {
  readonly id: number;
  readonly reply: Reply;
}

/** The host's descriptor for a trace, after the three standard streams and its channel. */
const TRACE = 4;
const PLACE_BYTES = 12;
/** A task whose host dies this often may be the cause. */
const SHARED_TRIES = 2;

/**
 * A pool whose threads are in a child process, the host. Node cannot exit while one of its threads is blocked in a
 * system call, and one huge array can end it. Either costs only the host, which is started again.
 */
export class IsolatedPool {
  readonly #entry: string;
  readonly #options: PoolOptions;
  readonly #hosts = new Set<Host>();
  #shared: Host;
  #alone: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(entry: string, options: PoolOptions) {
    this.#entry = entry;
    this.#options = options;
    this.#shared = this.#startHost(options);
  }

  async run<Output>(name: string, input: unknown, options: TaskOptions = {}): Promise<Output> {
    for (let tries = 0; tries < SHARED_TRIES; tries++) {
      if (this.#shared.cause !== undefined) this.#shared = this.#startHost(this.#options);
      const reply = await this.#shared.run(name, input, options);
      if (reply !== undefined) return outputOf(reply);
    }
    const reply = this.#alone.then(() => this.#runAlone(name, input, options));
    this.#alone = reply.catch(() => {});
    return outputOf(await reply);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#hosts].map((host) => host.close()));
  }

  /** In a host of its own, a task either ends or shows where it brings Node down. */
  async #runAlone(name: string, input: unknown, options: TaskOptions): Promise<Reply> {
    const host = this.#startHost({ threads: 1, trace: TRACE });
    const reply = await host.run(name, input, options).finally(() => host.close());
    if (reply !== undefined) return reply;
    if (this.#closed) throw new Failure('the threads are closed');
    if (host.trace.length === 0) throw new Failure(`a worker process could not start: ${host.cause}`);
    const [game, step, seat] = new Int32Array(new Uint8Array(host.trace).buffer);
    throw new ThreadDied('crash', { game, step, seat }, String(host.cause));
  }

  #startHost(options: PoolOptions): Host {
    if (this.#closed) throw new Failure('the threads are closed');
    const host = new Host(this.#entry, options);
    this.#hosts.add(host);
    void host.ended.then(() => this.#hosts.delete(host));
    return host;
  }
}

class Host {
  readonly ended: Promise<void>;
  /** Why it ended, once it has. */
  cause: string | undefined;
  /** The last place that a traced task reached. */
  trace = Buffer.alloc(0);
  readonly #child: ChildProcess;
  readonly #waiting = new Map<number, (reply?: Reply) => void>();
  #lastId = 0;

  constructor(entry: string, options: PoolOptions) {
    const child = fork(packagePath('dist/host.cjs'), [entry, JSON.stringify(options)], {
      detached: OWN_GROUP,
      // The flags of a user's script, such as --input-type or --inspect, would not suit the host.
      execArgv: [],
      serialization: 'advanced',
      // Standard output is for results, so the host's goes to standard error.
      stdio: ['ignore', 2, 2, 'ipc', options.trace === undefined ? 'ignore' : 'pipe'],
    });
    this.#child = child;
    child.on('message', ({ id, reply }: FromHost) => this.#waiting.get(id)?.(reply));
    const trace = child.stdio[TRACE]?.on('data', (bytes: Buffer) => {
      this.trace = Buffer.concat([this.trace, bytes]).subarray(-PLACE_BYTES);
    });
    const exited = once(child, 'exit').then(([status, signal]) => {
      killGroup(child.pid as number);
      return signal ?? `status ${status}`;
    });
    this.ended = Promise.all([exited, trace && once(trace, 'close')])
      .then(([cause]) => cause, String)
      .then((cause) => {
        this.cause = cause;
        for (const answer of this.#waiting.values()) answer();
      });
  }

  /** It gives no reply if the host ends first. */
  run(name: string, input: unknown, { limits, signal }: TaskOptions): Promise<Reply | undefined> {
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const cancel = (): void => this.#send({ cancel: id });
    this.#send({ id, name, input, limits });
    signal?.addEventListener('abort', cancel);
    const reply = new Promise<Reply | undefined>((resolve) => this.#waiting.set(id, resolve)).finally(() => {
      this.#waiting.delete(id);
      signal?.removeEventListener('abort', cancel);
    });
    return unlessAborted(reply, signal);
  }

  /** Node's `disconnect` never closes the channel if a reply is half read, so the host is asked to leave. */
  close(): Promise<void> {
    this.#send({ close: true });
    return this.ended;
  }

  #send(message: ToHost): void {
    // A closed channel shows as the exit that caused it.
    this.#child.send(message, () => {});
  }
}
