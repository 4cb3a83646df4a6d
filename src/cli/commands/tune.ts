import type { Command } from 'commander';
import { BUDGET, TUNE, type TuneOptions, type Tuning } from '../../sim/experiments/tune.js';
import { ALPHA } from '../../sim/stats/interval.js';
import { plural, printable, shellWord } from '../../support/text.js';
import { signedPoints } from '../../ui/messages/rates.js';
import { collect } from '../options.js';
import { fieldPhrase, intervalName, scoreTable } from '../results.js';
import { addFieldFlags, playersOption } from '../run-flags.js';
import { addStudyFlags, budgetOption, study } from '../studies.js';

export function define(command: Command): void {
  command
    .usage('[options] <agent>')
    .argument('[agent]', 'a built-in name or a file; any :key=value is where the search starts');
  addFieldFlags(command, 'the field to win against (default: a table of the agent as it is given)')
    .addOption(playersOption('the field and one'))
    .addOption(budgetOption(BUDGET))
    .option(
      '--vary <key[=low..high]>',
      'search only this parameter, in this range; repeatable (default: all)',
      collect,
    );
  addStudyFlags(command).action((agent: string, flags: TuneOptions) => study(TUNE, { ...flags, agent }, describe));
}

/** The last line is the agent's text alone, for pasting. */
function describe(result: Tuning): string {
  const { games, confirmationGames, difference, low, high } = result;
  const searched = `${plural(result.candidates, 'candidate')} in ${plural(games - confirmationGames, 'game')}`;
  const tried = printable(
    `Tried ${searched}${fieldPhrase(result)}, seed ${result.seed}. The generations are in ${result.folder}`,
  );
  if (result.stopped !== undefined) {
    const leader =
      result.generations.length > 0
        ? [`The best so far, which is not confirmed, is ${shellWord(result.best.agent)}`]
        : [];
    return [tried, ...leader, 'Until one is confirmed, keep:', shellWord(result.agent)].join('\n');
  }
  const gain = `${signedPoints(difference)} points (${intervalName(ALPHA)} ${signedPoints(low)} to ${signedPoints(high)})`;
  const verdict = result.confirmed
    ? `The gain is confirmed: ${gain}. Use:`
    : `No gain is confirmed: ${gain}. Try more --games, or keep:`;
  return [
    tried,
    `The best of them and the start then played ${plural(confirmationGames, 'game')} on fresh seeds:`,
    '',
    scoreTable([result.best, result.start], ALPHA),
    '',
    verdict,
    shellWord(result.agent),
  ].join('\n');
}
