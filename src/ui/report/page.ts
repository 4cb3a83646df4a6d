import { basename, resolve } from 'node:path';
import { defaultsOf } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { plural } from '../../support/text.js';
import { boardCharts } from './charts/board.js';
import type { Chart, Table } from './charts/chart.js';
import { curvesChart } from './charts/curves.js';
import { lengthsChart } from './charts/lengths.js';
import { matchupsChart } from './charts/matchups.js';
import { seatsChart, standingsChart } from './charts/rates.js';
import { SIGNATURE } from './file.js';
import type { Report } from './report.js';
import { FEWEST_BLOCKS } from './sample/choice.js';
import { STYLE, WIDTHS } from './style.js';
import { escaped, placed, svgFile, textAt } from './svg.js';

/** The page needs no script and no network, and so it is allowed neither. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
/** A longer table is folded away. */
const OPEN_ROWS = 12;

/** The charts that this run has, from `games.csv` and from the sample. */
function chartsOf(report: Report): { counted: Chart[]; sampled: Chart[] } {
  if (report.summary.games === 0) return { counted: [], sampled: [] };
  const counted = [standingsChart(report), matchupsChart(report), seatsChart(report), lengthsChart(report)];
  const sampled = [curvesChart(report), ...boardCharts(report)];
  return { counted: counted.flatMap((chart) => chart ?? []), sampled: sampled.flatMap((chart) => chart ?? []) };
}

/** One chart as a file of its own. */
export function drawSvg(report: Report, wanted: string): string {
  const charts = Object.values(chartsOf(report)).flat();
  const chart = charts.find(({ name }) => name === wanted);
  if (chart === undefined) {
    const names = charts.map(({ name }) => name).join(', ');
    throw new InputError(`this run has no chart called ${wanted}. It has: ${names || 'none'}`);
  }
  const { title, draw } = chart;
  const [pad, top] = [16, 44];
  const { content, width, height } = draw(WIDTHS.file);
  const parts = textAt(pad, 28, title, { size: 16, bold: true }) + placed(pad, top, content);
  return svgFile(title, width + 2 * pad, top + height + pad / 2, parts);
}

export function drawPage(report: Report): string {
  const { counted, sampled } = chartsOf(report);
  const { folder, kit } = report.run;
  const title = escaped(`A tournament of ${kit.game.name}: ${basename(resolve(folder))}`);
  const links = [...counted, ...sampled].map(({ name, title }) => `<a href="#${name}">${escaped(title)}</a>`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${SIGNATURE}
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<h1>${title}</h1>
<p>${escaped(describeRun(report))}</p>
${report.warnings.map((warning) => `<p class="warning">${escaped(warning)}</p>`).join('\n')}
<nav>${links.join(' ')}</nav>
</header>
<main>
${counted.map(sectionOf).join('\n')}
${counted.length > 0 ? `<p class="sample">${escaped(describeSample(report))}</p>` : ''}
${sampled.map(sectionOf).join('\n')}
</main>
<footer>${settingsOf(report)}</footer>
</body>
</html>
`;
}

function describeRun({ summary, run: { manifest, kit, job }, map }: Report): string {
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

function describeSample({ sample, summary, map }: Report): string {
  if (sample === undefined) {
    return `No games were replayed, so there is no chart by round${map ? ' and no map of the board' : ''}.`;
  }
  const games = plural(sample.games, 'game');
  const which = sample.games === summary.games ? `the whole run, ${games}` : `a sample of ${games}`;
  const source = `What follows comes from replaying ${which} from ${plural(sample.blocks, 'block')}.`;
  const caveat = ' The games of a block share their luck, so with this few, much of what shows is luck.';
  return `${source} Each matched games.csv.${sample.blocks < FEWEST_BLOCKS ? caveat : ''}`;
}

/** Each picture is drawn for each width of window, since shrinking one would shrink its text. */
function sectionOf({ name, title, about, draw, table }: Chart): string {
  const pictures = (['wide', 'middling', 'narrow'] as const).map((size) => {
    const { content, width, height } = draw(WIDTHS[size]);
    const box = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
    return `<svg class="${size}" role="img" aria-label="${escaped(title)}" ${box}>${content}</svg>`;
  });
  return `<section id="${name}">
<h2>${escaped(title)}</h2>
<p>${escaped(about)}</p>
<figure>${pictures.join('\n')}</figure>
${table === undefined ? '' : table.rows.length > OPEN_ROWS ? folded('All the figures', table) : tableOf(table)}
</section>`;
}

function settingsOf({ run: { job, manifest } }: Report): string {
  const rows = [
    ...Object.entries(job.setup.settings).map(([key, value]) => [key, String(value)]),
    ['nimonspoli version', manifest.version],
  ];
  const agents = job.agents.map(({ name, text }) => [name, text]);
  return (
    folded('Settings', { header: ['Setting', 'Value'], rows }) +
    folded('Agents', { header: ['Name', 'Given as'], rows: agents })
  );
}

function folded(summary: string, table: Table): string {
  return `<details><summary>${summary}</summary>${tableOf(table)}</details>`;
}

function tableOf({ header, rows }: Table): string {
  const head = header.map((cell) => `<th scope="col">${escaped(cell)}</th>`).join('');
  const body = rows.map(([name, ...cells]) => {
    return `<tr><th scope="row">${escaped(name)}</th>${cells.map((cell) => `<td>${escaped(cell)}</td>`).join('')}</tr>`;
  });
  return `<div class="table"><table><thead><tr>${head}</tr></thead><tbody>${body.join('\n')}</tbody></table></div>`;
}
