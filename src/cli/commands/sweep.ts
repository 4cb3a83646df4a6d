import { join } from 'node:path';
import type { Command } from 'commander';
import type { Variations } from '../../sim/experiments/grid.js';
import { SWEEP, type Sweep, type SweepOptions, type SweepRow, sweepRows } from '../../sim/experiments/sweep.js';
import { InputError } from '../../support/errors.js';
import { formatTable } from '../../support/table.js';
import { plural, printable, quoted } from '../../support/text.js';
import { splitPair } from '../../support/values.js';
import { rateCells, signedPoints } from '../../ui/messages/rates.js';
import { addScheduleFlags } from '../run-flags.js';
import { addStudyFlags, study } from '../studies.js';

export function define(command: Command): void {
  command.option(
    '--vary <key=v1,v2,…>',
    'a setting, a rule option, TILE.field, AGENT.parameter or config, and its values; repeat it for a grid',
    addVariation,
  );
  addScheduleFlags(command, 'how many to play at each point');
  addStudyFlags(command).action((flags: SweepOptions) => study(SWEEP, flags, describe));
}

function addVariation(text: string, earlier: Variations = {}): Variations {
  const [key, list] = splitPair(text, '--vary');
  const values = list.split(',').map((value) => value.trim());
  if (Object.hasOwn(earlier, key)) throw new InputError(`--vary names ${quoted(key)} twice`);
  if (values.includes('')) throw new InputError(`--vary ${quoted(text)} has an empty value`);
  if (values.some((value) => /^0\d\d$/.test(value))) {
    throw new InputError(`--vary ${quoted(text)}: commas separate the values, so write 1000 and not 1,000`);
  }
  return { ...earlier, [key]: values };
}

function describe(sweep: Sweep): string {
  const { points, agents, keys, seed, folder = '' } = sweep;
  if (points.length === 0) return 'No point was finished.';
  const [{ games, firstSeat }] = points;
  const header = [
    ...keys,
    'Agent',
    'Win rate',
    '95% interval',
    'Change',
    'Rounds',
    ...(firstSeat ? ['First seat'] : []),
  ];
  const rows = sweepRows(sweep).map((row) => cellsOf(row, row.agent === agents[0]));
  return [
    `${plural(games, 'game')} at each of ${plural(points.length, 'point')}, seed ${printable(seed)}`,
    formatTable([header, ...rows], `${'l'.repeat(keys.length + 1)}rrrrr`),
    `Change is the win rate minus that at the first point${firstSeat ? ", and First seat is that seat's win rate minus an even share" : ''}.\n` +
      `The figures are in ${printable(join(folder, 'sweep.csv'))}, and the plot in ${printable(join(folder, 'sweep.svg'))}`,
  ].join('\n\n');
}

/** The cells that are the same for all of a point's agents are shown only in its `leading` row. */
function cellsOf(row: SweepRow, leading: boolean): string[] {
  const { point, agent, change } = row;
  const once = (cells: string[]): string[] => (leading ? cells : cells.map(() => ''));
  const within = (value: number, ends: { low: number; high: number }): string =>
    `${signedPoints(value)} ± ${(50 * (ends.high - ends.low)).toFixed(1)}`;
  const { firstSeat } = point;
  return [
    ...once(Object.values(point.values).map(String)),
    agent,
    ...rateCells(row),
    change ? within(change.winRate, change) : '',
    ...once([point.meanRounds.toFixed(1), ...(firstSeat ? [within(firstSeat.advantage, firstSeat)] : [])]),
  ];
}
