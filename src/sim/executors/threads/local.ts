import { Failure } from '../../../support/errors.js';
import { grouped } from '../../../support/text.js';
import { agentAt, type Batch, type Fault, type Job, type Played, seatingOf, textOf } from '../../plan/job.js';
import { Heartbeat, LOADING } from '../../play/heartbeat.js';
import type { Executor } from '../executor.js';
import { HEAP_MB, ThreadDied, Threads } from './threads.js';
import { DECISION_MB } from './watchdog.js';

/** Loading an agent's file or starting its program is no decision, and gets at least this long. */
export const LOADING_MS = 15_000;

/** For one agent. It outlasts a program's time to answer the hello, so that a silent program is the one blamed. */
export function loadingMillis(timeout: number): number {
  return Math.max(timeout + 5000, LOADING_MS);
}

/** Plays batches on this machine's threads. A thread that an agent brings down costs that agent its game, no more. */
export class LocalExecutor implements Executor {
  readonly workers: number;
  readonly batchMillis = 50;
  readonly #threads: Threads;
  readonly #nowhere = new MessageChannel().port1;
  #closed = false;

  constructor(workers: number, first?: number) {
    this.workers = workers;
    this.#threads = new Threads(workers, first);
    this.#nowhere.close();
  }

  async play(job: Job, { first, count: asked }: Batch, signal: AbortSignal): Promise<Played> {
    let count = asked;
    let forfeits: Fault[] = [];
    for (let attempt = 1; ; attempt++) {
      signal.throwIfAborted();
      const heartbeat = new Heartbeat();
      try {
        return await this.#attempt(job, { first, count }, forfeits, heartbeat, signal);
      } catch (error) {
        if (!(error instanceof ThreadDied) || this.#closed) throw error;
        // Memory may have been leaked by earlier games, so a seat is blamed only if its game alone is too much.
        const proven = error.why === 'timeout' || (attempt > 1 && count === 1);
        if (proven) forfeits = withForfeit(forfeits, blame(job, first + heartbeat.game, heartbeat, error));
        count = error.why === 'timeout' ? heartbeat.game + 1 : Math.max(heartbeat.game, 1);
      }
    }
  }

  /**
   * The thread that gathers results makes so little garbage that dead batches would pile up before it was collected.
   * A buffer that is sent to a closed port is freed at once.
   */
  discard({ numbers, rows }: Played): void {
    this.#nowhere.postMessage(undefined, [numbers.buffer, rows.buffer] as ArrayBuffer[]);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#threads.close();
  }

  async #attempt(
    job: Job,
    batch: Batch,
    forfeits: Fault[],
    heartbeat: Heartbeat,
    signal: AbortSignal,
  ): Promise<Played> {
    const users = job.agents.filter(({ kind }) => kind !== 'builtIn').length;
    const patience = (): number => {
      const { game, seat } = heartbeat;
      if (seat === LOADING) return loadingMillis(job.timeout) * users;
      return seat >= 0 && agentAt(job, batch.first + game, seat).kind !== 'builtIn' ? job.timeout : Infinity;
    };
    const cancel = (): void => heartbeat.cancel();
    signal.addEventListener('abort', cancel);
    try {
      const task = { type: 'play', job: textOf(job), batch, forfeits } as const;
      const played = await this.#threads.run(task, heartbeat, users === 0 ? undefined : patience);
      signal.throwIfAborted();
      return played;
    } finally {
      signal.removeEventListener('abort', cancel);
    }
  }
}

/** The seat that was deciding; or, if a built-in agent merely took the last of the memory, a user's at that table. */
function blame(job: Job, game: number, { step, seat: deciding }: Heartbeat, { why, message }: ThreadDied): Fault {
  const suspects = deciding === LOADING ? [] : [deciding, ...seatingOf(job, game).keys()];
  const seat = suspects.find((at) => at >= 0 && agentAt(job, game, at).kind !== 'builtIn');
  const causes = {
    timeout: `it took more than ${grouped(job.timeout)} ms over one decision`,
    memory: `it took over ${grouped(DECISION_MB)} MB in one decision, or its worker's ${grouped(HEAP_MB)} MB`,
    exit: `it ended its worker thread: ${message}`,
  };
  if (seat === undefined) throw new Failure(`a worker thread was lost (${why}) in game ${game + 1}: ${message}`);
  return { game, seat, step, kind: why, message: causes[why] };
}

/** An agent that is not deterministic may fail sooner the next time. Then it is not asked at all. */
function withForfeit(forfeits: Fault[], fault: Fault): Fault[] {
  const earlier = forfeits.find(({ game, seat }) => game === fault.game && seat === fault.seat);
  if (earlier === undefined) return [...forfeits, fault];
  if (earlier.step === 0) throw new Failure(`game ${fault.game + 1} cannot be finished: ${fault.message}`);
  return [...forfeits.filter((other) => other !== earlier), { ...fault, step: 0 }];
}
