import * as Plot from '@observablehq/plot';
import type { Figures } from '../../sim/analysis/figures.js';
import type { Matchup } from '../../sim/stats/matchups.js';
import { percent, plural } from '../../support/text.js';
import type { Chart } from './page.js';
import { drawPlot } from './plot.js';
import { clipped, fitted, INK, type Picture, ranked, rowLabels, textWidth } from './svg.js';

/** With more agents than this, the matrix shows the best of them. */
const MAX_AGENTS = 20;
const CELL = { least: 26, most: 110, height: 32 };
const TOP = 24;

export function matchupsChart({ summary: { standings, matchups }, run }: Figures): Chart | undefined {
  if (matchups.length === 0) return undefined;
  const agents = standings.slice(0, MAX_AGENTS).map(({ agent }) => agent);
  const shown = matchups.filter(({ agent, opponent }) => agents.includes(agent) && agents.includes(opponent));
  const how =
    run.manifest.players === 1 ? "won where the column's did not, on the same luck" : "finished ahead of the column's";
  const order =
    run.manifest.players > 2
      ? ' This counts finishing order, while the standings count only wins, so an agent that is often second can lead here and trail there.'
      : '';
  const rest = standings.length > MAX_AGENTS ? ` These are the best ${MAX_AGENTS}; matchups.csv has all.` : '';
  return {
    name: 'matchups',
    title: 'Matchups',
    about: `How often the row's agent ${how}, a tie counting half.${order} Bold figures are clear of 50% by their 95% interval.${rest}`,
    draw: (width) => drawMatrix(agents, shown, width),
  };
}

function drawMatrix(agents: readonly string[], matchups: readonly Matchup[], room: number): Picture {
  const names = agents.map(ranked);
  const { labels, margin } = rowLabels(names, room);
  const cell = Math.max(CELL.least, Math.min(CELL.most, Math.floor((room - margin) / agents.length)));
  const headings = names.map((name, at) => (cell < textWidth('1. abcd…') ? String(at + 1) : fitted(name, cell - 2)));
  const [width, height] = [margin + cell * agents.length, TOP + CELL.height * agents.length];
  const axis = { type: 'band', domain: [...agents.keys()], padding: 0, tickSize: 0, label: null } as const;
  const place = {
    x: ({ opponent }: Matchup) => agents.indexOf(opponent),
    y: ({ agent }: Matchup) => agents.indexOf(agent),
    title: describe,
  };
  const figures = (clear: boolean): Plot.Text =>
    Plot.text(
      matchups.filter(({ low, high }) => (low > 0.5 || high < 0.5) === clear),
      {
        ...place,
        text: ({ score }: Matchup) => (cell < 40 ? (100 * score).toFixed(0) : percent(score, cell < 56 ? 0 : 1)),
        fill: INK,
        fontWeight: clear ? 700 : 400,
      },
    );
  const content = drawPlot({
    width,
    height,
    margin: 0,
    marginTop: TOP,
    marginLeft: margin,
    x: { ...axis, axis: 'top', tickFormat: (at: number) => headings[at] },
    y: { ...axis, tickFormat: (at: number) => labels[at] },
    color: { type: 'linear', domain: [0, 0.5, 1], range: ['#ef8a4c', '#f4f4f4', '#5aa5d6'] },
    marks: [Plot.cell(matchups, { ...place, fill: 'score', inset: 1 }), figures(true), figures(false)],
  });
  return { content, width, height };
}

function describe({ agent, opponent, games, score, low, high }: Matchup): string {
  const figures = `${percent(score)} (${percent(low)} to ${percent(high)}) in ${plural(games, 'game')}`;
  return `${clipped(agent, 80)} against ${clipped(opponent, 80)}: ${figures}`;
}
