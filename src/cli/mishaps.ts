import { INTERRUPTED } from '../sim/experiments/runner.js';
import type { FaultSummary } from '../sim/play/faults.js';
import { plural, shellWord } from '../support/text.js';
import { EXIT, note } from './output.js';

/** The first fault of each kind, and where there is a run folder, the command that shows it. */
export function reportFaults(faults: readonly FaultSummary[], folder?: string): void {
  for (const { agent, kind, count, game, seat, message, stack } of faults) {
    note(`\n${agent} forfeited ${plural(count, 'time')} (${kind}). The first was in game ${game}, seat ${seat}:`);
    note(`  ${message}`);
    for (const frame of stack?.split('\n') ?? []) note(`    ${frame}`);
    if (folder !== undefined) note(`  To watch it: nimonspoli replay ${shellWord(folder)} ${game}`);
  }
}

/** Says why the work ended early, if it did, and sets the exit status. */
export function reportStop(what: string, stopped: string | undefined, advice = ''): void {
  if (stopped === undefined) return;
  note(`\nThe ${what} stopped early: ${stopped}. ${advice}`.trimEnd());
  process.exitCode = stopped === INTERRUPTED ? EXIT.interrupted : EXIT.failed;
}
