import { Piscina } from 'piscina';
import { codeOf, Failure, InputError, messageOf } from '../../../support/errors.js';
import { packagePath } from '../../../support/package.js';
import { killGroup } from '../../../support/processes.js';
import type { Heartbeat } from '../../play/heartbeat.js';
import type { Order, ProcessNews, Product, Reply, Task } from './tasks.js';
import { WarmUp } from './warm-up.js';
import { type Death, Watchdog } from './watchdog.js';

/** The heap of one worker thread. */
export const HEAP_MB = 1024;
/** V8 would grow its space for new objects to 48 MB over a long run, though next to nothing there outlives a game. */
const NURSERY_MB = 12;

/** The thread was lost, and the task with it. Its heartbeat shows where. */
export class ThreadDied extends Error {
  readonly why: Death;

  constructor(why: Death, message: string) {
    super(message);
    this.why = why;
  }
}

/** Worker threads, each replaced when it hangs or dies. */
export class Threads {
  readonly #piscina: Piscina<Order, Reply>;
  readonly #warmUp: WarmUp;
  readonly #watchdog: Watchdog;
  /** The thread of each running program. */
  readonly #programs = new Map<number, number>();
  readonly #killAllPrograms = (): void => this.#killPrograms();
  #closed = false;

  /** Only the `first` few start at once. The rest start if there is still work for them a moment later. */
  constructor(count: number, first: number = count) {
    this.#warmUp = new WarmUp(first < count ? first : Infinity);
    this.#watchdog = new Watchdog((count + 1) * HEAP_MB * 2 ** 20);
    this.#piscina = new Piscina({
      filename: packagePath('dist/worker.cjs'),
      minThreads: first,
      maxThreads: count,
      idleTimeout: Infinity,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB, maxYoungGenerationSizeMb: NURSERY_MB },
      // Batches go out in schedule order; by default a task that must wait is sent to the back.
      stricterFIFO: true,
      // By default an idle thread blocks, and would not hear that an agent's program had ended.
      atomics: 'disabled',
      recordTiming: false,
    });
    // A thread that dies while idle costs no game, and is replaced.
    this.#piscina.on('error', () => {});
    this.#piscina.on('message', (news: Partial<ProcessNews> | null) => {
      if (typeof news?.pid !== 'number' || news.thread === undefined) return;
      if (news.running) this.#programs.set(news.pid, news.thread);
      else this.#programs.delete(news.pid);
      // The process may leave without closing its threads: at a second Ctrl-C, say.
      process.off('exit', this.#killAllPrograms);
      if (this.#programs.size > 0) process.on('exit', this.#killAllPrograms);
    });
  }

  /** Without `patience`, the task is trusted to end. */
  async run<Asked extends Task>(task: Asked, heartbeat: Heartbeat, patience?: () => number): Promise<Product<Asked>> {
    const killer = new AbortController();
    const watched = patience && { heartbeat, patience, kill: (why: Death): void => killer.abort(why) };
    if (watched) this.#watchdog.watch(watched);
    let reply: Reply;
    try {
      reply = await this.#warmUp.admit(() => this.#send({ task, heartbeat: heartbeat.buffer }, killer.signal));
    } catch (error) {
      if (heartbeat.thread === 0) throw new Failure(`a worker thread could not start: ${messageOf(error)}`);
      this.#killPrograms(heartbeat.thread);
      const why = killer.signal.reason ?? (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? 'memory' : 'exit');
      throw new ThreadDied(why, messageOf(error));
    } finally {
      if (watched) this.#watchdog.forget(watched);
    }
    if ('error' in reply) throw reply.badInput ? new InputError(reply.error) : new Failure(reply.error);
    return reply.product as Product<Asked>;
  }

  async close(): Promise<void> {
    this.#closed = true;
    // Or piscina would replace a killed thread whose exit it hears of only later.
    this.#piscina.options.minThreads = 0;
    await this.#piscina.destroy();
    this.#killPrograms();
    process.off('exit', this.#killAllPrograms);
  }

  /** Piscina would start a thread for an order that comes after its end. */
  async #send(order: Order, signal: AbortSignal): Promise<Reply> {
    if (this.#closed) throw new Failure('the threads are closed');
    return this.#piscina.run(order, { signal });
  }

  #killPrograms(ofThread?: number): void {
    for (const [pid, thread] of this.#programs) {
      if (ofThread !== undefined && thread !== ofThread) continue;
      killGroup(pid);
      this.#programs.delete(pid);
    }
  }
}
