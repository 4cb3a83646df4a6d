import type { Command } from 'commander';
import { loadKit } from '../../games/index.js';
import { runTournament, type TournamentOptions } from '../../sim/experiments/tournament.js';
import { makeResultsFolder } from '../../sim/store/disk.js';
import { resumeCommand } from '../../sim/store/manifest.js';
import { printable, shellWord } from '../../support/text.js';
import { notEmpty } from '../options.js';
import { print, printJson } from '../output.js';
import { withProgress } from '../progress.js';
import { describeTournament, reportFaults, reportStop } from '../results.js';
import { addRunFlags, addScheduleFlags } from '../run-flags.js';

export function define(command: Command): void {
  addScheduleFlags(command, 'how many to play')
    .option('--from <save>', "play a saved game out, with the agents in its players' places", notEmpty('--from'))
    .option('--out <dir>', 'the run folder (default: a new one in results/)', notEmpty('--out'))
    .option('--resume', 'finish the run in --out, or with more --games, extend it')
    .option('--record', 'keep every action, so that any agent can be replayed');
  addRunFlags(command).action(run);
}

async function run(flags: TournamentOptions & { json?: boolean }): Promise<void> {
  const result = await withProgress((callbacks) =>
    runTournament(loadKit, { ...flags, ...callbacks }, () => makeResultsFolder('run')),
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
