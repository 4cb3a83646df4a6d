import type { Command } from 'commander';
import { loadKit } from '../../games/index.js';
import { BUDGET, type Tuning, tune } from '../../sim/experiments/tune.js';
import { ALPHA } from '../../sim/stats/interval.js';
import { plural, printable, shellWord } from '../../support/text.js';
import { collect, numberOption } from '../options.js';
import { print, printJson } from '../output.js';
import { intervalName, reportFaults, scoreTable, signedPoints } from '../results.js';
import { addFieldFlags, addRunFlags, playersOption, type RunFlags } from '../run-flags.js';
import { watching } from '../watching.js';

interface Flags extends RunFlags {
  games?: number;
  vary?: string[];
}

export function define(command: Command): void {
  command.argument('<agent>', 'a built-in name or a file; any :key=value is where the search starts');
  addFieldFlags(command, 'the field to win against (default: a table of the agent as it is given)')
    .addOption(playersOption('the field and one'))
    .addOption(numberOption('--games <n>', 'the budget: the most games in all', BUDGET))
    .option(
      '--vary <key[=low..high]>',
      'search only this parameter, in this range; repeatable (default: all)',
      collect,
    );
  addRunFlags(command).action((agent: string, flags: Flags) => run(agent, flags));
}

async function run(agent: string, flags: Flags): Promise<void> {
  const result = await watching((watchers) => tune(loadKit, { ...flags, ...watchers, agent }));
  if (flags.json) printJson(result);
  else print(describe(result));
  reportFaults(result.faults);
}

/** The last line is the agent's text alone, for pasting. */
function describe(result: Tuning): string {
  const { against, players, games, confirmationGames, difference, low, high } = result;
  const field = against.length > 0 ? ` against ${against.join(', ')} at tables of ${players}` : '';
  const searched = `${plural(result.candidates, 'candidate')} in ${plural(games - confirmationGames, 'game')}`;
  const gain = `${signedPoints(difference)} points (${intervalName(ALPHA)} ${signedPoints(low)} to ${signedPoints(high)})`;
  const verdict = result.confirmed
    ? `The gain is confirmed: ${gain}. Use:`
    : `No gain is confirmed: ${gain}. Try more --games, or keep:`;
  return [
    printable(`Tried ${searched}${field}, seed ${result.seed}.`),
    `The best of them and the start then played ${plural(confirmationGames, 'game')} on fresh seeds:`,
    '',
    scoreTable([result.best, result.start], ALPHA),
    '',
    verdict,
    shellWord(result.agent),
  ].join('\n');
}
