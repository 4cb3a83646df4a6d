import type { Command } from 'commander';
import { loadKit } from '../../games/index.js';
import { ALPHA, type Comparison, MARGIN, MAX_GAMES, runComparison } from '../../sim/experiments/compare.js';
import { plural, printable } from '../../support/text.js';
import { numberOption } from '../options.js';
import { print, printJson } from '../output.js';
import { intervalName, points, reportFaults, reportStop, scoreTable, signedPoints } from '../results.js';
import { addFieldFlags, addRunFlags, playersOption, type RunFlags } from '../run-flags.js';
import { watching } from '../watching.js';

interface Flags extends RunFlags {
  margin?: number;
  alpha?: number;
  maxGames?: number;
}

export function define(command: Command): void {
  command
    .argument('<A>', 'a built-in name or a file, with any :key=value')
    .argument('<B>', 'the agent to hold it against');
  addFieldFlags(command, 'A and B each play this field, with the same luck (default: they play each other)')
    .addOption(playersOption('2, or the field and one'))
    .addOption(numberOption('--margin <share>', 'the least difference in win rate that matters', MARGIN))
    .addOption(numberOption('--alpha <chance>', 'the greatest chance of a false verdict', ALPHA))
    .addOption(numberOption('--max-games <n>', 'where to give up, undecided', MAX_GAMES));
  addRunFlags(command).action((a: string, b: string, flags: Flags) => run(a, b, flags));
}

async function run(a: string, b: string, flags: Flags): Promise<void> {
  const result = await watching((watchers) => runComparison(loadKit, { ...flags, ...watchers, a, b }));
  if (flags.json) {
    printJson(result);
  } else {
    print(`${printable(sentenceOf(result))}\n`);
    print(`${scoreTable([result.a, result.b], result.alpha)}\n`);
    print(`${plural(result.blocks, 'block')} at tables of ${result.players}, seed ${printable(result.seed)}`);
  }
  reportFaults(result.faults);
  reportStop('comparison', result.stopped);
}

function sentenceOf({ verdict, a, b, difference, low, high, games, margin, alpha }: Comparison): string {
  const digits = margin < 0.005 ? 3 : margin < 0.05 ? 2 : 1;
  const evidence = (sign: number): string => {
    const ends = [sign * low, sign * high].sort((x, y) => x - y).map((end) => signedPoints(end, digits));
    const lead = signedPoints(sign * difference, digits);
    return `the difference in win rate is ${lead} points (${intervalName(alpha)} ${ends.join(' to ')}), after ${plural(games, 'game')}.`;
  };
  const within = `within the margin of ${plural(Number(points(margin, 2)), 'point')}`;
  switch (verdict) {
    case 'a':
      return `${a.agent} is better than ${b.agent}: ${evidence(1)}`;
    case 'b':
      return `${b.agent} is better than ${a.agent}: ${evidence(-1)}`;
    case 'level':
      return `${a.agent} and ${b.agent} are ${within}: ${evidence(1)}`;
    case 'undecided':
      return `${a.agent} against ${b.agent} is undecided: ${evidence(1)} Raise --max-games or --margin to settle it.`;
  }
}
