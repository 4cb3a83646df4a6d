import { Failure, InputError } from '../../../support/errors.js';
import { grouped, printable } from '../../../support/text.js';
import {
  agentAt,
  type Batch,
  type Fault,
  hasUsersCode,
  type Job,
  type Played,
  seatingOf,
  textOf,
} from '../../plan/job.js';
import { LOADING } from '../../play/heartbeat.js';
import type { Executor, Inspection } from '../executor.js';
import { borrowPool, HEAP_MB } from './pool.js';
import { limitsOf, loadingMillis, type Pool, ThreadDied } from './tasks.js';
import { DECISION_MB } from './watchdog.js';
import type { GameTasks } from './worker.js';

/** Plays batches on this machine's threads. A thread that an agent brings down costs that agent its game, no more. */
export class LocalExecutor implements Executor {
  readonly workers: number;
  readonly batchMillis = 50;
  readonly #first: number | undefined;
  /** One for jobs with users' code, and one for those without. Each starts when it is first needed. */
  readonly #pools = new Map<boolean, Pool<GameTasks>>();
  readonly #nowhere = new MessageChannel().port1;
  #closed = false;

  constructor(workers: number, first?: number) {
    this.workers = workers;
    this.#first = first;
    this.#nowhere.close();
  }

  start(usersCode: boolean): void {
    this.#poolFor(usersCode);
  }

  /** When a thread dies, the batch is played again up to that game, with the seat to blame forfeiting at that step. */
  async play(job: Job, { first, count: asked }: Batch, signal: AbortSignal): Promise<Played> {
    const options = { limits: limitsOf(job, first, asked), signal };
    let count = asked;
    let forfeits: Fault[] = [];
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#poolFor(hasUsersCode(job)).run(
          'play',
          { job: textOf(job), batch: { first, count }, forfeits },
          options,
        );
      } catch (error) {
        if (!(error instanceof ThreadDied)) throw error;
        const { why, place } = error;
        // Memory may have been leaked by earlier games, so a seat is blamed only if its game alone is too much.
        const certain = why === 'timeout' || why === 'crash';
        if (certain || (attempt > 1 && count === 1)) forfeits = withForfeit(forfeits, blame(job, first, error));
        count = certain ? place.game + 1 : Math.max(place.game, 1);
      }
    }
  }

  async inspect(job: Job, signal?: AbortSignal): Promise<Inspection> {
    const millis = loadingMillis(job.timeout);
    const limits = { loading: millis, decision: job.timeout, timed: [[]] };
    try {
      return await this.#poolFor(hasUsersCode(job)).run('inspect', job, { limits, signal });
    } catch (error) {
      if (!(error instanceof ThreadDied)) throw error;
      const causes = {
        timeout: `it had not finished loading after ${millis / 1000} seconds. If it needs longer, raise --timeout`,
        memory: 'it ran out of memory',
        exit: 'it ended its thread',
        crash: `it brought Node down (${error.message})`,
      };
      throw new InputError(`cannot load ${printable(job.agents[0].source)}: ${causes[error.why]}`);
    }
  }

  /**
   * The thread that gathers results makes so little garbage that dead batches would pile up before it was collected.
   * A buffer that is sent to a closed port is freed at once.
   */
  discard({ numbers, rows }: Played): void {
    // A batch from another process lies in the buffer of its message, which the next message may share.
    if (numbers.byteOffset > 0 || rows.byteOffset > 0) return;
    this.#nowhere.postMessage(undefined, [numbers.buffer, rows.buffer] as ArrayBuffer[]);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#pools.values()].map((pool) => pool.close()));
  }

  #poolFor(isolated: boolean): Pool<GameTasks> {
    if (this.#closed) throw new Failure('the threads are closed');
    const pool =
      this.#pools.get(isolated) ??
      borrowPool('dist/worker.cjs', { threads: this.workers, first: this.#first, isolated });
    this.#pools.set(isolated, pool);
    return pool;
  }
}

/** Blames the seat that was deciding. If that is a built-in agent, a user's agent at its table must be the cause. */
function blame(job: Job, first: number, { why, place, message }: ThreadDied): Fault {
  const { step, seat: deciding } = place;
  const game = first + place.game;
  const suspects = deciding === LOADING ? [] : [deciding, ...seatingOf(job, game).keys()];
  const seat = suspects.find((at) => at >= 0 && agentAt(job, game, at).kind !== 'builtIn');
  const causes = {
    timeout: `it took more than ${grouped(job.timeout)} ms over one decision`,
    memory: `it took over ${grouped(DECISION_MB)} MB in one decision, or its worker's ${grouped(HEAP_MB)} MB`,
    exit: `it ended its worker thread: ${message}`,
    crash: `it brought Node down (${message}), most likely with one huge allocation`,
  };
  if (seat === undefined) throw new Failure(`a worker thread was lost (${why}) in game ${game + 1}: ${message}`);
  return { game, seat, step, kind: why === 'crash' ? 'memory' : why, message: causes[why] };
}

/** An agent that is not deterministic may fail sooner the next time. Then it is not asked at all. */
function withForfeit(forfeits: Fault[], fault: Fault): Fault[] {
  const earlier = forfeits.find(({ game, seat }) => game === fault.game && seat === fault.seat);
  if (earlier === undefined) return [...forfeits, fault];
  if (earlier.step === 0) throw new Failure(`game ${fault.game + 1} cannot be finished: ${fault.message}`);
  return [...forfeits.filter((other) => other !== earlier), { ...fault, step: 0 }];
}
