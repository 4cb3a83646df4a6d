import { type Heartbeat, LOADING } from '../../play/heartbeat.js';
import type { Death, Limits } from './tasks.js';

interface Watched {
  readonly heartbeat: Heartbeat;
  readonly limits: Limits;
  kill(why: Death): void;
}

/** Where a task was last seen, for how many milliseconds, and its share of the memory that was taken meanwhile. */
interface Stay {
  readonly place: string;
  millis: number;
  bytes: number;
}

/**
 * The most that one decision may take. An array that grows for ever reaches V8's longest before the heap's limit is
 * noticed. That ends the whole process, which is slow to recover from, so its thread is stopped well before.
 */
export const DECISION_MB = 768;

const TICK_MS = 20;
/** How long a killed thread may take to give its memory back. */
const DYING_MS = 3000;

/** Kills a task that stays at one decision too long, or that is stuck while the process's memory runs away. */
export class Watchdog {
  readonly #watching = new Map<Watched, Stay>();
  readonly #allowance: number;
  #ceiling: number;
  #timer: NodeJS.Timeout | undefined;
  #lastTick = 0;
  #lastUsed = 0;
  #lastKill = -Infinity;

  /** `allowance` is how many bytes the workers may add to the process. Heap limits do not cover buffers. */
  constructor(allowance: number) {
    this.#allowance = allowance;
    this.#ceiling = process.memoryUsage.rss() + allowance;
  }

  watch(task: Watched): void {
    this.#watching.set(task, { place: '', millis: 0, bytes: 0 });
    if (this.#timer !== undefined) return;
    this.#lastTick = performance.now();
    this.#lastUsed = process.memoryUsage.rss();
    this.#timer = setInterval(() => this.#tick(), TICK_MS);
  }

  forget(task: Watched): void {
    this.#watching.delete(task);
    if (this.#watching.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #tick(): void {
    // A long gap means that the whole process was held up, by Ctrl-Z or a sleeping laptop. That is no agent's fault.
    const elapsed = Math.min(performance.now() - this.#lastTick, 3 * TICK_MS);
    this.#lastTick = performance.now();
    const stuck: [Watched, Stay][] = [];
    for (const [task, stay] of this.#watching) {
      const { game, step, seat } = task.heartbeat;
      const place = `${game} ${step} ${seat}`;
      const { loading, decision, timed } = task.limits;
      const limit = seat === LOADING ? loading : timed[game % timed.length][seat] ? decision : Infinity;
      if (place !== stay.place || limit === Infinity) {
        this.#watching.set(task, { place, millis: 0, bytes: 0 });
        continue;
      }
      stay.millis += elapsed;
      if (stay.millis > limit) this.#kill(task, 'timeout');
      else stuck.push([task, stay]);
    }
    this.#checkMemory(stuck.sort(([, a], [, b]) => b.millis - a.millis));
  }

  /** Only the whole process can be measured, so the tasks that are stuck, longest first, share what it has gained. */
  #checkMemory(stuck: readonly [Watched, Stay][]): void {
    const used = process.memoryUsage.rss();
    const dying = this.#lastTick - this.#lastKill < DYING_MS;
    const gain = Math.max(used - this.#lastUsed, dying ? 0 : -Infinity);
    this.#lastUsed = used;
    for (const [task, stay] of stuck) {
      stay.bytes = Math.max(stay.bytes + gain / stuck.length, 0);
      if (stay.bytes > DECISION_MB * 2 ** 20) this.#kill(task, 'memory');
    }

    // After a kill the ceiling is raised, and comes down again only as the dead worker's memory is given back.
    this.#ceiling = Math.min(this.#ceiling, used + this.#allowance);
    if (used <= this.#ceiling || stuck.length === 0) return;
    this.#ceiling = used + this.#allowance;
    this.#kill(stuck[0][0], 'memory');
  }

  #kill(task: Watched, why: Death): void {
    this.#lastKill = this.#lastTick;
    task.kill(why);
  }
}
