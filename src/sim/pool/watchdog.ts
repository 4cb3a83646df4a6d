import type { Heartbeat } from '../play/heartbeat.js';

export type Death = 'timeout' | 'memory' | 'exit';

export interface Watched {
  readonly heartbeat: Heartbeat;
  /** How many milliseconds the worker may stay where its heartbeat now shows it. */
  patience(): number;
  kill(why: Death): void;
}

const TICK_MS = 20;

/** Kills a task that stays at one decision too long, or that is stuck while the process's memory runs away. */
export class Watchdog {
  readonly #watching = new Map<Watched, { place: string; stuck: number }>();
  readonly #allowance: number;
  #ceiling: number;
  #timer: NodeJS.Timeout | undefined;
  #lastTick = 0;

  /** `allowance` is how many bytes the workers may add to the process. Heap limits do not cover buffers. */
  constructor(allowance: number) {
    this.#allowance = allowance;
    this.#ceiling = process.memoryUsage.rss() + allowance;
  }

  watch(task: Watched): void {
    this.#watching.set(task, { place: '', stuck: 0 });
    if (this.#timer !== undefined) return;
    this.#lastTick = performance.now();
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
    let longest: { task: Watched; stuck: number } | undefined;
    for (const [task, seen] of this.#watching) {
      const { game, step, seat } = task.heartbeat;
      const place = `${game} ${step} ${seat}`;
      const patience = task.patience();
      seen.stuck = place === seen.place && patience < Infinity ? seen.stuck + elapsed : 0;
      seen.place = place;
      if (seen.stuck > patience) task.kill('timeout');
      else if (seen.stuck > (longest?.stuck ?? 0)) longest = { task, stuck: seen.stuck };
    }
    this.#checkMemory(longest?.task);
  }

  #checkMemory(suspect: Watched | undefined): void {
    const used = process.memoryUsage.rss();
    // After a kill the ceiling is raised, and comes down again only as the dead worker's memory is given back.
    this.#ceiling = Math.min(this.#ceiling, used + this.#allowance);
    if (used <= this.#ceiling || suspect === undefined) return;
    this.#ceiling = used + this.#allowance;
    suspect.kill('memory');
  }
}
