import type { Command } from 'commander';
import {
  ALPHA,
  COMPARE,
  type CompareOptions,
  type Comparison,
  MARGIN,
  MAX_GAMES,
} from '../../sim/experiments/compare.js';
import { plural, printable } from '../../support/text.js';
import { points, signedPoints } from '../../ui/messages/rates.js';
import { numberOption } from '../options.js';
import { intervalName, scoreTable } from '../results.js';
import { addFieldFlags, playersOption } from '../run-flags.js';
import { addStudyFlags, study } from '../studies.js';

export function define(command: Command): void {
  command
    .usage('[options] <A> <B>')
    .argument('[A]', 'a built-in name or a file, with any :key=value')
    .argument('[B]', 'the agent to compare it with');
  addFieldFlags(command, 'A and B each play this field, with the same luck (default: they play each other)')
    .addOption(playersOption('2, or the field and one'))
    .addOption(numberOption('--margin <share>', 'the least difference in win rate that matters', MARGIN))
    .addOption(numberOption('--alpha <chance>', 'the greatest chance of a false verdict', ALPHA))
    .addOption(numberOption('--max-games <n>', 'stop undecided after this many games', MAX_GAMES));
  addStudyFlags(command).action((a: string, b: string, flags: CompareOptions) =>
    study(COMPARE, { ...flags, a, b }, describe),
  );
}

function describe(result: Comparison): string {
  const { blocks, players, seed, folder } = result;
  return [
    printable(sentenceOf(result)),
    scoreTable([result.a, result.b], result.alpha),
    printable(`${plural(blocks, 'block')} at tables of ${players}, seed ${seed}. The games are in ${folder}`),
  ].join('\n\n');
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
