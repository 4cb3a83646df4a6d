import { setTimeout as sleep } from 'node:timers/promises';

/** V8 has compiled the engine by then, and a run that is still going is likely to outlast another thread's start. */
const WARM_UP_MS = 600;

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
