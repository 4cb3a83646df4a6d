import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { loadFront, loadKit } from '../../games/index.js';
import type { Figures } from '../../sim/analysis/figures.js';
import type { Named } from '../../sim/store/manifest.js';
import { grouped, plural, printable, shellWord } from '../../support/text.js';
import { checkDestination, drawPage, drawSvg, writeReport } from '../../ui/report/page.js';
import { ResultsFolder } from '../../ui/results-folder.js';
import { notEmpty, numberOption, option } from '../options.js';
import { print, printJson, warn } from '../output.js';
import { withProgress } from '../progress.js';
import { addTrustFlags, workersOption } from '../run-flags.js';

interface Flags extends Named {
  out?: string;
  sample?: number;
  workers?: number;
  svg?: string;
  json?: boolean;
}

const SAMPLE = { default: 2400, min: 0, max: 100_000, integer: true };

/** These are drawn from games.csv alone, so no game need be played again. */
const COUNTED_CHARTS = ['standings', 'matchups', 'seats', 'lengths'];

export function define(command: Command): void {
  addTrustFlags(command)
    .argument('<run-dir>', 'the folder of a tournament or a study', notEmpty('the run folder'))
    .option('--out <file>', 'where to write the page (default: report.html in the folder)', notEmpty('--out'))
    .addOption(
      numberOption('--sample <n>', 'how many games to replay', SAMPLE, 'up to 2,400, and fewer if they are slow'),
    )
    .addOption(new Option('--svg <chart>', 'print one chart as SVG, and write no page').conflicts(['out', 'json']))
    .addOption(workersOption())
    .addOption(option.json())
    .action(report);
}

async function report(folder: string, { svg, json, out, sample, workers, ...named }: Flags): Promise<void> {
  const results = new ResultsFolder({ loadKit, loadFront }, folder, named);
  const usual = out ?? join(folder, 'report.html');
  if (svg === undefined) await checkDestination(usual);
  const options = { workers, sample: COUNTED_CHARTS.includes(svg ?? '') ? 0 : sample };
  const { page, figures } = await withProgress((callbacks) => results.report(undefined, { ...options, ...callbacks }));
  for (const warning of page.warnings) warn(printable(warning));
  if (svg !== undefined) {
    process.stdout.write(drawSvg(page, svg));
    return;
  }

  // An earlier report may show games that can no longer be played again.
  const file =
    out === undefined && figures?.isPartial && existsSync(usual) ? join(folder, 'report-partial.html') : usual;
  await writeReport(file, drawPage(page));
  if (figures === undefined) {
    const runs = results.study?.runs.map((run) => run.folder) ?? [];
    if (json) return printJson({ file, runs, warnings: page.warnings });
    print(`Wrote ${printable(file)}`);
    if (runs.length > 0) print(`Each of its runs has a report too: nimonspoli report ${printable(shellWord(runs[0]))}`);
    return;
  }
  const replayed = `${plural(figures.summary.games, 'game')}, ${grouped(figures.sample?.games ?? 0)} replayed`;
  if (json) printJson({ file, ...jsonOf(figures) });
  else print(`Wrote ${printable(file)} (${replayed})`);
}

function jsonOf({ summary, sample, map, warnings }: Figures): object {
  if (sample === undefined) return { ...summary, sample: null, warnings };
  const tiles = map?.tiles.map(({ code, name }, at) => ({ code, name, ...sample.tiles[at] }));
  return { ...summary, sample: { ...sample, tiles }, warnings };
}
