/** Milliseconds since any fixed moment. */
export type Clock = () => number;

/** A stopwatch, running from when it is made. */
export class Timer {
  readonly #clock: Clock;
  #banked = 0;
  #since: number | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#since = clock();
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  get milliseconds(): number {
    return Math.round(this.#banked + (this.#since === undefined ? 0 : this.#clock() - this.#since));
  }

  stop(): void {
    this.#banked = this.milliseconds;
    this.#since = undefined;
  }

  start(): void {
    this.#since ??= this.#clock();
  }
}
