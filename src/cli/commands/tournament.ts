import type { Command } from 'commander';
import { loadKit } from '../../games/index.js';
import { runTournament } from '../../sim/experiments/tournament.js';
import { makeResultsFolder } from '../../sim/store/disk.js';
import { resumeCommand } from '../../sim/store/manifest.js';
import { printable, shellWord } from '../../support/text.js';
import { notEmpty } from '../options.js';
import { print, printJson } from '../output.js';
import { describeTournament, reportFaults, reportStop } from '../results.js';
import { addRunFlags, addScheduleFlags, type ScheduleFlags } from '../run-flags.js';
import { watching } from '../watching.js';

interface Flags extends ScheduleFlags {
  from?: string;
  record?: boolean;
}

export function define(command: Command): void {
  addScheduleFlags(command, 'how many to play')
    .option('--from <save>', "play a saved game out, with the agents in its players' places", notEmpty('--from'))
    .option('--out <dir>', 'the run folder (default: a new one in results/)', notEmpty('--out'))
    .option('--resume', 'finish the run in --out, or with more --games, extend it')
    .option('--record', 'keep every action, so that any agent can be replayed');
  addRunFlags(command).action(run);
}

async function run(flags: Flags): Promise<void> {
  const result = await watching((watchers) =>
    runTournament(loadKit, { ...flags, ...watchers }, () => makeResultsFolder('run')),
  );
  const { folder = '', stopped } = result;
  if (flags.json) {
    printJson(result);
  } else {
    print(describeTournament(result));
    print(`The files are in ${printable(folder)}`);
    print(`To draw them: nimonspoli report ${shellWord(folder)}`);
  }
  reportFaults(result.faults, folder);
  reportStop('run', stopped, `The games so far are kept. To go on: ${resumeCommand(folder)}`);
}
