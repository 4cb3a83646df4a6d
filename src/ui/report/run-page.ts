import { basename, resolve } from 'node:path';
import { defaultsOf } from '../../engine/parameters.js';
import { FEWEST_BLOCKS, type Figures } from '../../sim/analysis/figures.js';
import { plural } from '../../support/text.js';
import { boardCharts } from './board.js';
import { curvesChart } from './curves.js';
import { ledgerCharts } from './ledger.js';
import { lengthsChart } from './lengths.js';
import { matchupsChart } from './matchups.js';
import type { Page, Table } from './page.js';
import { seatsChart, standingsChart } from './standings.js';

/** The report of one tournament. */
export function runPage(figures: Figures): Page {
  const { folder, kit } = figures.run;
  return {
    title: `A tournament of ${kit.game.name}: ${basename(resolve(folder))}`,
    about: describeRun(figures),
    warnings: figures.warnings,
    sections: figures.summary.games === 0 ? [] : sectionsOf(figures),
    appendix: settingsOf(figures),
  };
}

function sectionsOf(figures: Figures): Page['sections'] {
  return [
    standingsChart(figures),
    matchupsChart(figures),
    seatsChart(figures),
    lengthsChart(figures),
    describeSample(figures),
    curvesChart(figures),
    ...ledgerCharts(figures),
    ...boardCharts(figures),
  ].filter((section) => section !== undefined);
}

function describeRun({ summary, run: { manifest, kit, job }, map }: Figures): string {
  const defaults = defaultsOf(kit.game.settings);
  const changed = Object.entries(job.setup.settings).filter(([key, value]) => value !== defaults[key]);
  return [
    `${plural(summary.games, 'game')} in ${plural(summary.blocks, 'block')}`,
    plural(manifest.players, 'player'),
    ...(map ? [plural(map.tiles.length, 'tile')] : []),
    ...(job.setup.position === undefined ? [] : ['from a saved game']),
    ...changed.map(([key, value]) => `${key}=${value}`),
    `seed ${manifest.seed}`,
  ].join(' · ');
}

function describeSample({ sample, summary, map }: Figures): string {
  if (sample === undefined) {
    return `No games were replayed, so there is no chart by round${map ? ', no ledger and no map of the board' : ''}.`;
  }
  const games = plural(sample.games, 'game');
  const which = sample.games === summary.games ? `the whole run, ${games}` : `a sample of ${games}`;
  const source = `What follows comes from replaying ${which} from ${plural(sample.blocks, 'block')}.`;
  const caveat = ' The games of a block share their luck, so with this few, much of what shows is luck.';
  return `${source} Each matched games.csv.${sample.games < summary.games ? ' For more, raise --sample.' : ''}${sample.blocks < FEWEST_BLOCKS ? caveat : ''}`;
}

function settingsOf({ run: { job, manifest } }: Figures): Table[] {
  const rows = [
    ...Object.entries(job.setup.settings).map(([key, value]) => [key, String(value)]),
    ['nimonspoli version', manifest.version],
  ];
  return [
    { caption: 'Settings', header: ['Setting', 'Value'], rows },
    { caption: 'Agents', header: ['Name', 'Given as'], rows: job.agents.map(({ name, text }) => [name, text]) },
  ];
}
