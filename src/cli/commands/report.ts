import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { loadFront, loadKit } from '../../games/index.js';
import { openRun } from '../../sim/store/manifest.js';
import { grouped, plural, printable } from '../../support/text.js';
import { checkPlace, writeReport } from '../../ui/report/file.js';
import { type Report, studyRun } from '../../ui/report/report.js';
import { notEmpty, numberOption, option } from '../options.js';
import { print, printJson, warn } from '../output.js';
import { watching } from '../watching.js';

interface Flags {
  out?: string;
  sample?: number;
  seconds?: number;
  svg?: string;
  json?: boolean;
}

const SAMPLE = { default: 2400, min: 0, max: 100_000, integer: true };
const SECONDS = { default: 10, min: 0.1, max: 86_400 };

const COUNTED_CHARTS = ['standings', 'matchups', 'seats', 'lengths'];
const SAMPLED_CHARTS = ['cash', 'score', 'landings', 'rent'];

export function define(command: Command): void {
  command
    .argument('<run-dir>', 'a run folder', notEmpty('the run folder'))
    .option('--out <file>', 'where to write the page (default: report.html in the run folder)', notEmpty('--out'))
    .addOption(numberOption('--sample <n>', 'the most games to replay; 0 runs no agent', SAMPLE))
    .addOption(numberOption('--seconds <n>', 'the most time to spend replaying', SECONDS))
    .addOption(
      new Option('--svg <chart>', 'print one chart as SVG, and write no page')
        .choices([...COUNTED_CHARTS, ...SAMPLED_CHARTS])
        .conflicts(['out', 'json']),
    )
    .addOption(option.json())
    .action(report);
}

async function report(folder: string, flags: Flags): Promise<void> {
  const { svg, json, out, seconds = SECONDS.default, sample = SAMPLE.default } = flags;
  const run = await openRun(loadKit, folder);
  const file = out ?? join(folder, 'report.html');
  if (svg === undefined) await checkPlace(file);
  const limits = { seconds, sample: COUNTED_CHARTS.includes(svg ?? '') ? 0 : sample };
  const map = (await loadFront(run.job.game))?.map?.(run.job.setup);
  const found = await watching((watchers) => studyRun(run, { ...limits, map, ...watchers }));
  for (const warning of found.warnings) warn(printable(warning));
  // Plot is slow to load, and a run that is refused has no need of it.
  const { drawPage, drawSvg } = await import('../../ui/report/page.js');
  if (svg !== undefined) {
    process.stdout.write(drawSvg(found, svg));
    return;
  }

  await writeReport(file, drawPage(found));
  const replayed = `${plural(found.summary.games, 'game')}, ${grouped(found.sample?.games ?? 0)} replayed`;
  if (json) printJson(jsonOf(found, file));
  else print(`Wrote ${printable(file)} (${replayed})`);
}

function jsonOf({ summary, sample, map, warnings }: Report, file: string): object {
  if (sample === undefined) return { file, ...summary, sample: null, warnings };
  const { games, blocks, curves, takings } = sample;
  const tiles = map?.tiles.map(({ code, name }, at) => ({ code, name, ...takings[at] }));
  return { file, ...summary, sample: { games, blocks, curves, tiles }, warnings };
}
