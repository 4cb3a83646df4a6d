import { type Command, Option } from 'commander';
import { splitAgents } from '../agents/spec.js';
import { WORKERS } from '../sim/executor.js';
import type { FaultSummary } from '../sim/faults.js';
import { TIMEOUT } from '../sim/plan.js';
import type { Progress } from '../sim/tournament/options.js';
import { plural, shellWord } from '../support/text.js';
import { notEmpty, option, wholeNumber } from './options.js';
import { EXIT, note, warn } from './output.js';
import { ProgressBar } from './progress.js';

/** The flags of every command that plays many games. */
export interface RunFlags {
  game?: string;
  config?: string;
  set?: Record<string, string>;
  seed?: string;
  workers?: number;
  timeout?: number;
  redis?: string;
  json?: boolean;
}

export function addRunFlags(command: Command): Command {
  return command
    .addOption(option.game())
    .addOption(option.config())
    .addOption(option.set())
    .addOption(option.seed())
    .addOption(workersOption())
    .option(
      '--timeout <ms>',
      `the longest that your agent may take over one decision (default: ${TIMEOUT.default})`,
      wholeNumber('--timeout', TIMEOUT.min, TIMEOUT.max),
    )
    .addOption(redisOption('play on other machines, through this Redis'))
    .addOption(option.json());
}

export function workersOption(): Option {
  return new Option('--workers <n>', 'worker threads (default: one for each core)').argParser(
    wholeNumber('--workers', WORKERS.min, WORKERS.max),
  );
}

export function redisOption(about: string): Option {
  return new Option('--redis <url>', about).env('NIMONSPOLI_REDIS').argParser((url) => url || undefined);
}

/** Adds a flag for a list of agents and one for a single agent. Both add to `into`, in the order that they come. */
export function addAgentFlags(command: Command, list: Option, single: Option, into: string[]): Command {
  return command
    .addOption(list.argParser((text) => into.push(...splitAgents(text))))
    .addOption(single.argParser((text) => into.push(notEmpty(single.long ?? '')(text))));
}

export interface Watchers {
  readonly signal: AbortSignal;
  onProgress(progress: Progress): void;
  onWorkers(count: number): void;
  onWarning(text: string): void;
}

/** npm and `timeout` pass on a signal that their child has had already, so one Ctrl-C can arrive twice. */
const ECHO_MS = 500;

/** Does long work under a progress bar. Ctrl-C aborts its signal, and a second one leaves at once. */
export async function watching<Value>(work: (watchers: Watchers) => Promise<Value>): Promise<Value> {
  const bar = new ProgressBar();
  const controller = new AbortController();
  let first: number | undefined;
  const interrupt = (): void => {
    first ??= performance.now();
    if (performance.now() - first > ECHO_MS) process.exit(EXIT.interrupted);
    controller.abort();
  };
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  for (const name of signals) process.on(name, interrupt);
  try {
    return await work({
      signal: controller.signal,
      onProgress: (progress) => bar.show(progress),
      onWorkers: (count) => bar.showWorkers(count),
      onWarning(text) {
        bar.clear();
        warn(text);
      },
    });
  } finally {
    bar.close();
    for (const name of signals) process.off(name, interrupt);
  }
}

/** The first fault of each kind, and where there is a run folder, the command that shows it. */
export function reportFaults(faults: readonly FaultSummary[], folder?: string): void {
  for (const { agent, kind, count, game, seat, message, stack } of faults) {
    note(`\n${agent} forfeited ${plural(count, 'time')} (${kind}). The first was in game ${game}, seat ${seat}:`);
    note(`  ${message}`);
    for (const frame of stack?.split('\n') ?? []) note(`    ${frame}`);
    if (folder !== undefined) note(`  To watch it: nimonspoli replay ${shellWord(folder)} ${game}`);
  }
}
