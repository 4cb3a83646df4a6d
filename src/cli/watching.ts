import type { Progress } from '../sim/experiments/runner.js';
import { EXIT, note, warn } from './output.js';
import { ProgressBar } from './progress.js';

/** Ctrl-C, `kill`, and a closed window. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface Watchers {
  readonly signal: AbortSignal;
  onProgress(progress: Progress): void;
  onWorkers(count: number): void;
  onWarning(text: string): void;
  /** Writes a line above the bar. */
  onNote(text: string): void;
}

/** npm and `timeout` pass on a signal that their child has had already, so one Ctrl-C can arrive twice. */
const ECHO_MS = 500;

/**
 * Calls `stop` at Ctrl-C, and leaves at once at a second one. It returns a function that stops listening, unless a
 * signal has come: its echo may still be on the way, and would end the process before the last words were out.
 */
export function onStop(stop: () => void): () => void {
  let first: number | undefined;
  const interrupt = (): void => {
    first ??= performance.now();
    if (performance.now() - first > ECHO_MS) process.exit(EXIT.interrupted);
    stop();
  };
  for (const name of STOP_SIGNALS) process.on(name, interrupt);
  return () => {
    if (first === undefined) for (const name of STOP_SIGNALS) process.off(name, interrupt);
  };
}

/** Does long work under a progress bar. Ctrl-C aborts its signal. */
export async function watching<Value>(work: (watchers: Watchers) => Promise<Value>): Promise<Value> {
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
