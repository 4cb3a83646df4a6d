import { setTimeout as sleep } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import { codeOf, Failure, messageOf } from '../../../support/errors.js';
import { loadLibrary, packagePath } from '../../../support/package.js';
import { Heartbeat } from '../../play/heartbeat.js';
import { unlessAborted } from '../executor.js';
import { IsolatedPool } from './isolated.js';
import {
  type Call,
  type Death,
  outputOf,
  type Pool,
  type PoolOptions,
  type Reply,
  type TaskOptions,
  type TaskTable,
  ThreadDied,
} from './tasks.js';
import { Watchdog } from './watchdog.js';

/** The heap of one worker thread. */
export const HEAP_MB = 1024;
/** V8 would grow its space for new objects to 48 MB over a long run, though next to nothing there outlives a game. */
const YOUNG_HEAP_MB = 12;
/** After this long V8 has compiled the engine, and a run that goes on is likely to outlast another thread's start. */
const WARM_UP_MS = 600;
/** How long a pool that is handed back has to finish its cancelled tasks, and how long it is then kept. */
const DRAIN_MS = 100;
const KEEP_MS = 10_000;

/** `entry` is a built file of the package, whose default export `serveTasks` has made. */
export function openPool<Tasks extends TaskTable>(entry: string, options: PoolOptions): Pool<Tasks> {
  return options.isolated ? new IsolatedPool(entry, options) : new ThreadPool(entry, options);
}

const kept = new Map<string, { pool: ThreadPool; expiry: NodeJS.Timeout }>();

/**
 * As `openPool`, for threads that carry nothing from one task to the next. Closing keeps them for a while, so that the
 * next borrower finds them started and their code compiled. They never keep a process alive, and never run users' code.
 */
export function borrowPool<Tasks extends TaskTable>(entry: string, options: PoolOptions): Pool<Tasks> {
  if (options.isolated) return openPool(entry, options);
  const key = JSON.stringify([entry, options]);
  const pool = takeKept(key) ?? new ThreadPool(entry, options);
  async function handBack(): Promise<void> {
    if (!(await pool.drains()) || kept.has(key)) return pool.close();
    kept.set(key, { pool, expiry: setTimeout(() => takeKept(key)?.close(), KEEP_MS).unref() });
  }
  let closing: Promise<void> | undefined;
  return { run: pool.run.bind(pool), close: () => (closing ??= handBack()) };
}

function takeKept(key: string): ThreadPool | undefined {
  const { pool, expiry } = kept.get(key) ?? {};
  clearTimeout(expiry);
  kept.delete(key);
  return pool;
}

/** Threads of this process. */
export class ThreadPool {
  readonly #piscina: Piscina<Call, Reply>;
  readonly #warmUp: WarmUp;
  readonly #watchdog: Watchdog;
  readonly #trace: number | undefined;
  readonly #onDeath: ((thread: number) => void) | undefined;
  readonly #awaited = new Set<Promise<Reply>>();
  #closed = false;

  constructor(entry: string, { threads, first = threads, trace }: PoolOptions, onDeath?: (thread: number) => void) {
    this.#warmUp = new WarmUp(first < threads ? first : Infinity);
    this.#watchdog = new Watchdog((threads + 1) * HEAP_MB * 2 ** 20);
    this.#trace = trace;
    this.#onDeath = onDeath;
    this.#piscina = new (loadLibrary<typeof Piscina>('piscina'))({
      filename: packagePath(entry),
      minThreads: first,
      maxThreads: threads,
      idleTimeout: Infinity,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
      // Batches go out in schedule order; by default a task that must wait is sent to the back.
      stricterFIFO: true,
      // By default an idle thread blocks, and would not hear that an agent's program had ended.
      atomics: 'disabled',
      recordTiming: false,
    });
    // A thread that dies while idle costs no task, and is replaced.
    this.#piscina.on('error', () => {});
  }

  async run<Output>(name: string, input: unknown, { limits, signal }: TaskOptions = {}): Promise<Output> {
    signal?.throwIfAborted();
    const heartbeat = new Heartbeat();
    const cancel = (): void => heartbeat.cancel();
    signal?.addEventListener('abort', cancel);
    const killer = new AbortController();
    const watched = limits && { heartbeat, limits, kill: (why: Death): void => killer.abort(why) };
    if (watched) this.#watchdog.watch(watched);

    const call = { name, input, heartbeat: heartbeat.buffer, trace: this.#trace };
    const reply: Promise<Reply> = this.#warmUp
      .admit(() => this.#send(call, killer.signal))
      .catch((error: unknown) => {
        throw this.#explain(error, heartbeat, killer.signal.reason);
      })
      .finally(() => {
        if (watched) this.#watchdog.forget(watched);
        signal?.removeEventListener('abort', cancel);
        this.#awaited.delete(reply);
      });
    this.#awaited.add(reply);
    return outputOf(await unlessAborted(reply, signal));
  }

  /** Whether all its tasks end within a moment. A cancelled task runs on to the end of its game. */
  async drains(): Promise<boolean> {
    await Promise.race([Promise.allSettled(this.#awaited), sleep(DRAIN_MS, undefined, { ref: false })]);
    return this.#awaited.size === 0;
  }

  async close(): Promise<void> {
    this.#closed = true;
    // Otherwise piscina would replace a killed thread whose exit it hears of only later.
    this.#piscina.options.minThreads = 0;
    await this.#piscina.destroy();
  }

  /** Piscina would start a thread for a call that comes after its end. */
  async #send(call: Call, signal: AbortSignal): Promise<Reply> {
    if (this.#closed) throw new Error('closed');
    return this.#piscina.run(call, { signal });
  }

  #explain(error: unknown, { thread, game, step, seat }: Heartbeat, killedFor: Death | undefined): Error {
    if (this.#closed) return new Failure('the threads are closed');
    if (thread === 0) return new Failure(`a worker thread could not start: ${messageOf(error)}`);
    this.#onDeath?.(thread);
    const why = killedFor ?? (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? 'memory' : 'exit');
    return new ThreadDied(why, { game, step, seat }, messageOf(error));
  }
}

/** Keeps a new pool to a few of its threads until they have had time to warm up. */
export class WarmUp {
  readonly #threads: number;
  readonly #turns: Promise<unknown>[] = [];
  #ending: Promise<void> | undefined;
  #over = false;

  constructor(threads: number) {
    this.#threads = threads;
  }

  /** Starts the work when an earlier one has ended, or at once if a thread is free or the warm-up is over. */
  admit<Value>(work: () => Promise<Value>): Promise<Value> {
    if (this.#over) return work();
    this.#ending ??= sleep(WARM_UP_MS, undefined, { ref: false }).then(() => {
      this.#over = true;
    });
    const ahead = this.#turns.length < this.#threads ? undefined : this.#turns.shift();
    const result = Promise.race([ahead, this.#ending]).then(work);
    this.#turns.push(result.then(ignore, ignore));
    return result;
  }
}

function ignore(): void {}
