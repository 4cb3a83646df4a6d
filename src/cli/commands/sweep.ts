import { join } from 'node:path';
import type { Command } from 'commander';
import { loadKit } from '../../games/index.js';
import type { Variations } from '../../sim/experiments/grid.js';
import { planSweep, playSweep, type Sweep } from '../../sim/experiments/sweep.js';
import { type SweepRow, sweepRows, sweepTable } from '../../sim/experiments/sweep-table.js';
import { writeCsv } from '../../sim/store/csv.js';
import { tidily, writeResult } from '../../sim/store/disk.js';
import { holdingUnused } from '../../sim/store/lock.js';
import { InputError } from '../../support/errors.js';
import { formatTable } from '../../support/table.js';
import { plural, printable, quoted } from '../../support/text.js';
import { splitPair } from '../../support/values.js';
import { notEmpty } from '../options.js';
import { print, printJson } from '../output.js';
import { rateCells, reportFaults, reportStop, signedPoints } from '../results.js';
import { addRunFlags, addScheduleFlags, type ScheduleFlags } from '../run-flags.js';
import { watching } from '../watching.js';

interface Flags extends ScheduleFlags {
  vary: Variations;
  out?: string;
}

const [CSV, PLOT] = ['sweep.csv', 'sweep.svg'];

export function define(command: Command): void {
  command.requiredOption(
    '--vary <key=v1,v2,…>',
    'a setting, a rule option or AGENT.parameter, and its values; repeat it for a grid',
    addVariation,
  );
  addScheduleFlags(command, 'how many to play at each point').option(
    '--out <dir>',
    `the folder for ${CSV} and ${PLOT} (default: a new one in results/)`,
    notEmpty('--out'),
  );
  addRunFlags(command).action(run);
}

function addVariation(text: string, earlier: Variations = {}): Variations {
  const [key, list] = splitPair(text, '--vary');
  const values = list.split(',').map((value) => value.trim());
  if (Object.hasOwn(earlier, key)) throw new InputError(`--vary names ${quoted(key)} twice`);
  if (values.includes('')) throw new InputError(`--vary ${quoted(text)} has an empty value`);
  if (values.some((value) => /^0\d\d$/.test(value))) {
    throw new InputError(`--vary ${quoted(text)}: commas part the values, so write 1000 and not 1,000`);
  }
  return { ...earlier, [key]: values };
}

async function run(flags: Flags): Promise<void> {
  const result = await watching(async (watchers) => {
    const options = { ...flags, ...watchers };
    const plan = await planSweep(loadKit, options);
    return tidily(flags.out, 'sweep', (folder) =>
      holdingUnused(folder, async () => write(await playSweep(plan, options), folder)),
    );
  });
  if (flags.json) printJson(result);
  else if (result.folder !== undefined) print(describe(result, result.folder));
  reportFaults(result.faults);
  reportStop('sweep', result.stopped);
}

/** A sweep that stops early still writes the points that it has finished. */
async function write(sweep: Sweep, folder: string): Promise<Sweep & { folder?: string }> {
  const rows = sweepRows(sweep.points, sweep.agents);
  if (rows.length === 0) return sweep;
  await writeCsv(join(folder, CSV), sweepTable(rows));
  const { drawSweep } = await import('../../ui/report/sweep-plot.js');
  writeResult(join(folder, PLOT), drawSweep(rows, sweep.seed));
  return { ...sweep, folder };
}

function describe({ points, agents, keys, seed }: Sweep, folder: string): string {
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
  const rows = sweepRows(points, agents).map((row) => cellsOf(row, row.agent === agents[0]));
  return [
    `${plural(games, 'game')} at each of ${plural(points.length, 'point')}, seed ${printable(seed)}`,
    formatTable([header, ...rows], `${'l'.repeat(keys.length + 1)}rrrrr`),
    `Change is the win rate less that at the first point${firstSeat ? ", and First seat is that seat's less an even share" : ''}.\n` +
      `The figures are in ${printable(join(folder, CSV))}, and the plot in ${printable(join(folder, PLOT))}`,
  ].join('\n\n');
}

/** What belongs to the whole point is shown only in its `leading` row. */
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
