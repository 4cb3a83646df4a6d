import type { Command } from 'commander';
import { ABLATE, type AblateOptions, type Ablation, BUDGET } from '../../sim/experiments/ablate.js';
import { ALPHA } from '../../sim/stats/interval.js';
import { formatTable } from '../../support/table.js';
import { percent, plural, printable } from '../../support/text.js';
import { differenceCells } from '../../ui/messages/rates.js';
import { notEmpty } from '../options.js';
import { fieldPhrase, scoreTable } from '../results.js';
import { addFieldFlags, playersOption } from '../run-flags.js';
import { addStudyFlags, budgetOption, study } from '../studies.js';

export function define(command: Command): void {
  command
    .usage('[options] <A> --with <B>')
    .argument('[A]', 'the agent whose decisions are measured: a built-in name or a file, with any :key=value')
    .option('--with <B>', 'the agent that takes each kind of decision over in turn', notEmpty('--with'));
  addFieldFlags(command, 'the field to play (default: a table of A)')
    .addOption(playersOption('the field and one'))
    .addOption(budgetOption(BUDGET));
  addStudyFlags(command).action((agent: string, flags: AblateOptions) => study(ABLATE, { ...flags, agent }, describe));
}

function describe(result: Ablation): string {
  const { agent, with: other, games, seed, folder } = result;
  const rows = result.decisions.map((row) => [
    row.decision,
    percent(row.winRate),
    ...differenceCells(row.difference, row),
    row.high < 0 ? `${agent.agent} does it better` : row.low > 0 ? `${other.agent} does it better` : '',
  ]);
  return [
    printable(`${plural(games, 'game')}${fieldPhrase(result)}, seed ${seed}`),
    scoreTable([agent, other], ALPHA),
    printable(`${agent.agent}, with one decision handed to ${other.agent}:`),
    formatTable([['Decision', 'Win rate', 'Difference', 'Interval', ''], ...rows], 'lrrrl'),
    `Differences are in points. The chance that any of their intervals misses is at most 5%.\n${printable(`The figures and the plot are in ${folder}`)}`,
  ].join('\n\n');
}
