// Long work in a terminal: its progress bar, and Ctrl-C.
import type { Progress } from '../sim/experiments/runner.js';
import { grouped, percent, plural } from '../support/text.js';
import { EXIT, note, warn } from './output.js';

/** Ctrl-C, `kill`, and a closed window. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface Callbacks {
  readonly signal: AbortSignal;
  onProgress(progress: Progress): void;
  onWorkers(count: number): void;
  onWarning(text: string): void;
  /** Writes a line above the bar. */
  onNote(text: string): void;
}

/** npm and `timeout` pass on a signal that their child has had already, so one Ctrl-C can arrive twice. */
const REPEAT_MS = 500;

/**
 * Calls `stop` at Ctrl-C, and exits at a second one. The function that it returns stops listening, unless a signal has
 * come: that signal may yet arrive again, and would end the process before the results were printed.
 */
export function onStop(stop: () => void): () => void {
  let first: number | undefined;
  const interrupt = (): void => {
    first ??= performance.now();
    if (performance.now() - first > REPEAT_MS) process.exit(EXIT.interrupted);
    stop();
  };
  for (const name of STOP_SIGNALS) process.on(name, interrupt);
  return () => {
    if (first === undefined) for (const name of STOP_SIGNALS) process.off(name, interrupt);
  };
}

/** Does long work under a progress bar. Ctrl-C aborts its signal. */
export async function withProgress<Value>(work: (callbacks: Callbacks) => Promise<Value>): Promise<Value> {
  const bar = new ProgressBar();
  const controller = new AbortController();
  const release = onStop(() => controller.abort());
  try {
    return await work({
      signal: controller.signal,
      onProgress: (progress) => bar.show(progress),
      onWorkers: (count) => bar.showWorkers(count),
      onWarning(text) {
        bar.clear();
        warn(text);
      },
      onNote(text) {
        bar.clear();
        note(text);
      },
    });
  } finally {
    bar.close();
    release();
  }
}

const REDRAW_MS = 100;
const BAR_WIDTH = 24;

/** One line on standard error, drawn over itself. It draws nothing off a terminal, or under `NO_COLOR`. */
class ProgressBar {
  readonly #timer: NodeJS.Timeout | undefined;
  #first: { done: number; time: number } | undefined;
  #latest: Progress | undefined;
  #drawn = false;

  constructor() {
    const { NO_COLOR, TERM } = process.env;
    if (process.stderr.isTTY && !NO_COLOR && TERM !== 'dumb') this.#timer = setInterval(() => this.#draw(), REDRAW_MS);
  }

  show(progress: Progress): void {
    this.#first ??= { done: progress.done, time: performance.now() };
    this.#latest = progress;
  }

  /** Workers on other machines can come and go between two reports of progress. */
  showWorkers(workers: number): void {
    this.#latest &&= { ...this.#latest, workers };
  }

  clear(): void {
    if (this.#drawn) process.stderr.write('\r\x1b[K');
    this.#drawn = false;
  }

  close(): void {
    clearInterval(this.#timer);
    this.clear();
  }

  #draw(): void {
    if (this.#first === undefined || this.#latest === undefined) return;
    const rate = (1000 * (this.#latest.done - this.#first.done)) / (performance.now() - this.#first.time);
    process.stderr.write(`\r${progressLine(this.#latest, rate, process.stderr.columns || 80)}\x1b[K`);
    this.#drawn = true;
  }
}

/** `rate` is in games a second. The line is shorter than `columns`, since one that wraps cannot be drawn over. */
export function progressLine({ done, total, workers }: Progress, rate: number, columns: number): string {
  const pace =
    rate > 0
      ? [
          `${rate < 10 ? rate.toFixed(1) : grouped(Math.round(rate))} games/s`,
          `${duration((total - done) / rate)} left`,
        ]
      : [];
  const rest = workers === 0 ? ['no workers: waiting for one'] : [...pace, plural(workers, 'worker')];
  const text = [percent(done / total, 0), `${grouped(done)}/${grouped(total)}`, ...rest].join('  ');
  const width = Math.max(0, Math.min(BAR_WIDTH, columns - text.length - 2));
  const full = Math.floor((width * done) / total);
  return `${'█'.repeat(full)}${'░'.repeat(width - full)} ${text}`.slice(0, columns - 1);
}

function duration(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 60) return `${whole}s`;
  if (whole < 3600) return `${Math.floor(whole / 60)}m ${whole % 60}s`;
  return `${Math.floor(whole / 3600)}h ${Math.floor(whole / 60) % 60}m`;
}
