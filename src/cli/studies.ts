// What the commands of all studies share.
import type { Command, Option } from 'commander';
import type { NumberParameter } from '../engine/parameters.js';
import { loadKit } from '../games/index.js';
import type { Design, StudyResult } from '../sim/experiments/design.js';
import type { ExperimentOptions } from '../sim/experiments/runner.js';
import { runStudy } from '../sim/experiments/study.js';
import { makeResultsFolder } from '../sim/store/disk.js';
import { shellWord } from '../support/text.js';
import { notEmpty, numberOption } from './options.js';
import { print, printJson } from './output.js';
import { withProgress } from './progress.js';
import { reportFaults, reportStop } from './results.js';
import { addRunFlags } from './run-flags.js';

export function addStudyFlags(command: Command): Command {
  command
    .option('--out <dir>', 'the folder that keeps the work (default: a new one in results/)', notEmpty('--out'))
    .option('--resume', 'go on with the work in --out');
  return addRunFlags(command);
}

export function budgetOption(budget: NumberParameter): Option {
  return numberOption('--games <n>', 'the budget: the most games in all', budget);
}

/** Carries out a study and prints its result, or as much of one as there is. */
export async function study<Options extends ExperimentOptions, Found>(
  design: Design<Options, Found>,
  flags: Options & { json?: boolean },
  describe: (result: Found & StudyResult) => string,
): Promise<void> {
  const { kind } = design;
  const result = await withProgress((callbacks) =>
    runStudy(design, loadKit, { ...flags, ...callbacks }, () => makeResultsFolder(kind)),
  );
  const { folder = '', faults, stopped } = result;
  if (flags.json) printJson(result);
  else print(describe(result));
  reportFaults(faults, folder);
  reportStop(
    'study',
    stopped,
    `The games so far are kept. To go on: nimonspoli ${kind} --resume --out ${shellWord(folder)}`,
  );
  // The library that draws is slow to load, so the figures are printed first.
  if (design.hasPictures) await (await import('../ui/report/studies.js')).writePictures(kind, result, folder);
}
