import { Failure } from '../../../support/errors.js';
import type { Presence } from './messages.js';

/** In beats, not by the clock, so that a coordinator that was itself held up gives up on nobody. */
const ABSENT_BEATS = 5;
/** Long enough for every worker that is running to have spoken. */
const PATIENT_BEATS = 3;

/** The workers of one run, as its coordinator hears of them. */
export class WorkerRegistry {
  /** How many are there to play now. */
  threads = 0;
  readonly #workers = new Map<string, Presence & { heard: number }>();
  /** Those that have played for the run, and not refused it since. One of them may be back. */
  readonly #havePlayed = new Set<string>();
  readonly #refusals = new Set<string>();
  readonly #onChange: () => void;
  readonly #warn: (text: string) => void;
  #beats = 0;
  #emptyBeats = 0;

  constructor(onChange: () => void, warn: (text: string) => void) {
    this.#onChange = onChange;
    this.#warn = warn;
  }

  hear(presence: Presence): void {
    const { worker, name, refusal } = presence;
    const before = this.#workers.get(worker)?.threads ?? 0;
    this.#workers.set(worker, { ...presence, heard: this.#beats });
    if (refusal !== undefined) {
      this.#havePlayed.delete(worker);
      // Once for each reason, though a hundred machines may give it.
      if (!this.#refusals.has(refusal)) this.#warn(`the worker ${name} refuses this run: ${refusal}`);
      this.#refusals.add(refusal);
    }
    this.#add(presence.threads - before);
  }

  credit(worker: string): void {
    this.#havePlayed.add(worker);
  }

  /** Forgets the silent, and says so if none is left. It throws if every worker that has come has refused. */
  beat(): void {
    this.#beats++;
    for (const [worker, { heard, threads }] of this.#workers) {
      if (this.#beats - heard <= ABSENT_BEATS) continue;
      this.#workers.delete(worker);
      this.#add(-threads);
    }
    this.#emptyBeats = this.threads === 0 ? this.#emptyBeats + 1 : 0;
    if (this.#emptyBeats < PATIENT_BEATS) return;
    const refusal = [...this.#workers.values()].find((worker) => worker.refusal !== undefined)?.refusal;
    if (refusal !== undefined && this.#havePlayed.size === 0)
      throw new Failure(`no worker will play this run: ${refusal}`);
    if (this.#emptyBeats === PATIENT_BEATS) {
      this.#warn('no workers: waiting for one. To start one: nimonspoli worker --redis URL');
    }
  }

  #add(threads: number): void {
    if (threads === 0) return;
    this.threads += threads;
    this.#onChange();
  }
}
