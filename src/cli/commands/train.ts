import type { Command } from 'commander';
import { loadKit } from '../../games/index.js';
import type { CurvePoint } from '../../games/nimonspoli/training/curve.js';
import { GAMES, type Given, MEASURE, PLAYERS, RATE } from '../../games/nimonspoli/training/design.js';
import { runTraining, type Training } from '../../games/nimonspoli/training/train.js';
import { makeResultsFolder } from '../../sim/store/disk.js';
import { grouped, percent, plural, printable, shellWord } from '../../support/text.js';
import { notEmpty, numberOption, option } from '../options.js';
import { print, printJson } from '../output.js';
import { withProgress } from '../progress.js';
import { reportStop } from '../results.js';
import { workersOption } from '../run-flags.js';

export function define(command: Command): void {
  command
    .addOption(numberOption('--games <n>', 'how many to learn from', GAMES))
    .addOption(option.config())
    .addOption(option.set())
    .addOption(numberOption('--players <n>', 'seats at a table', PLAYERS))
    .option('--varied', 'play about half of the games on other boards, under other rules and at smaller tables')
    .option('--against <agent>', 'a built-in agent to meet alone (default: a league)', notEmpty('--against'))
    .option('--from <weights>', 'start from a weights file, or from "champion"', notEmpty('--from'))
    .addOption(numberOption('--rate <x>', 'the size of the first steps of learning', RATE))
    .addOption(numberOption('--measure <n>', 'the games that measure the result; 0 for none', MEASURE))
    .option('--out <dir>', 'the folder that keeps the work (default: a new one in results/)', notEmpty('--out'))
    .option('--resume', 'finish the training in --out, or with more --games, extend it')
    .addOption(option.seed())
    .addOption(workersOption())
    .addOption(option.json())
    .action(run);
}

async function run(flags: Given & { json?: boolean }): Promise<void> {
  const result = await withProgress(({ onNote, ...callbacks }) =>
    runTraining(loadKit, { ...flags, ...callbacks, onPoint: (point) => onNote(describePoint(point)) }, () =>
      makeResultsFolder('train'),
    ),
  );
  if (flags.json) printJson(result);
  else if (result.games > 0) print(describe(result));
  const advice = result.diverged
    ? `The last good weights, from ${plural(result.games, 'game')}, are kept. Try a lower --rate, with --from them.`
    : `The work so far is kept. To go on: nimonspoli train --resume --out ${shellWord(result.folder)}`;
  reportStop('training', result.stopped, advice);
}

function describePoint({ games, winRate, error }: CurvePoint): string {
  const wins = winRate === undefined ? '' : `wins about ${percent(winRate)}, `;
  return `After ${plural(games, 'game')}: ${wins}error ${error.toFixed(4)}`;
}

/** The last line is the agent's text alone, for pasting. */
function describe({ agent, folder, seed, games, measured }: Training): string {
  const lines = [`Learned from ${plural(games, 'game')}, seed ${seed}. The weights and the curve are in ${folder}`];
  if (measured !== undefined) {
    const { against, players, played, winRate, low, high } = measured;
    lines.push(
      `Against ${against} at tables of ${players}, in ${grouped(played)} games of fresh luck, it won ${percent(winRate)} ` +
        `(95% interval ${percent(low)} to ${percent(high)}). Par is ${percent(1 / players)}.`,
    );
  }
  return [...lines.map(printable), 'Use:', shellWord(agent)].join('\n');
}
