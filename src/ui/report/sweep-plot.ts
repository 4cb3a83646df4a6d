import { basename } from 'node:path';
import * as Plot from '@observablehq/plot';
import { type Sweep, type SweepRow, sweepRows } from '../../sim/experiments/sweep.js';
import { plural } from '../../support/text.js';
import { differenceCells, rateCells } from '../messages/rates.js';
import type { Chart } from './page.js';
import { drawPlot } from './plot.js';
import {
  clipped,
  colourAt,
  FAINT_INK,
  fitted,
  INK,
  legend,
  type Picture,
  placed,
  svgFile,
  textAt,
  textWidth,
} from './svg.js';

/** A value, with its interval if it has one. */
type Reading = readonly [value: number, low?: number, high?: number];

interface Panel {
  readonly title: string;
  /** Whether each agent has a line of its own, or the table has one. */
  readonly byAgent: boolean;
  read(row: SweepRow): Reading;
}

const PAD = 20;
const PANEL = { least: 280, height: 220, left: 52, right: 16 };
const FILE_WIDTH = 1160;
const HEADING = 22;
/** Beyond this many sets of panels a picture says less than the CSV does. */
const MAX_SLICES = 12;
const SHAPES = ['circle', 'times', 'square2', 'plus', 'triangle2', 'diamond2'];

const FIGURES = [
  ['leaderLoses', 'The half-time leader loses (%)', 100],
  ['margin', "The winner's margin", 1],
  ['buildings', 'Buildings at the end', 1],
] as const;

const ABOUT =
  'The first key goes across, and each combination of the others has panels of its own. Bands are 95% intervals.';

export function sweepChart(sweep: Sweep): Chart {
  const { keys } = sweep;
  const rows = sweepRows(sweep).map((row) => [
    Object.values(row.point.values).join(', '),
    row.agent,
    ...rateCells(row),
    ...(row.change ? differenceCells(row.change.winRate, row.change) : ['', '']),
  ]);
  const header = [keys.join(', '), 'Agent', 'Win rate', '95% interval', 'Change', '95% interval'];
  return {
    name: 'sweep',
    title: titleOf(sweep),
    about: ABOUT,
    draw: (width) => drawPanels(sweep, width),
    tables: [{ header, rows }],
  };
}

/** `sweep.svg`. */
export function drawSweep(sweep: Sweep): string {
  const title = titleOf(sweep);
  const about = `${plural(sweep.points[0].games, 'game')} at each point, seed ${clipped(sweep.seed, 24)}. Bands are 95% intervals.`;
  const { content, width, height } = drawPanels(sweep, FILE_WIDTH);
  const heading = textAt(PAD, 32, title, { size: 18, bold: true }) + textAt(PAD, 52, about, { fill: FAINT_INK });
  return svgFile(title, width + 2 * PAD, height + 64 + PAD, heading + placed(PAD, 64, content));
}

function titleOf({ keys }: Sweep): string {
  return `The effect of ${clipped(keys.join(' and '), 70)}`;
}

function drawPanels(sweep: Sweep, width: number): Picture {
  const {
    agents,
    keys: [key, ...others],
  } = sweep;
  const rows = sweepRows(sweep);
  const panels = panelsFor(rows[0]);
  const slices = slicesOf(rows, others);
  const columns = Math.max(1, Math.floor(width / PANEL.least));
  const across = Math.floor(width / columns);
  const swatches = legend(agents, width);
  const parts = [swatches.content];
  let y = 8 + swatches.height;
  for (const [name, slice] of [...slices].slice(0, MAX_SLICES)) {
    if (name !== '') {
      parts.push(textAt(0, y + 14, fitted(name, width, 15), { size: 15, bold: true }));
      y += HEADING + 4;
    }
    panels.forEach((panel, at) => {
      const chart = placed(0, HEADING, drawPanel(panel, key, agents, slice, rows, across));
      const top = y + Math.floor(at / columns) * (HEADING + PANEL.height);
      parts.push(placed((at % columns) * across, top, textAt(0, 14, panel.title, { size: 13, bold: true }) + chart));
    });
    y += Math.ceil(panels.length / columns) * (HEADING + PANEL.height);
  }
  if (slices.size > MAX_SLICES) {
    y += HEADING;
    parts.push(textAt(0, y - 4, `sweep.csv has ${plural(slices.size - MAX_SLICES, 'more combination')}.`));
  }
  return { content: parts.join('\n'), width, height: y };
}

function panelsFor({ measures, point }: SweepRow): Panel[] {
  const panels: Panel[] = [
    { title: 'Win rate (%)', byAgent: true, read: ({ winRate, low, high }) => [100 * winRate, 100 * low, 100 * high] },
    { title: 'Game length (mean rounds)', byAgent: false, read: (row) => [row.point.meanRounds] },
  ];
  // A game in which nobody can go bankrupt shows its first measure instead.
  const [measure] = Object.keys(measures);
  if ('bankrupt' in measures) {
    panels.push({ title: 'Bankruptcies (% of seats)', byAgent: true, read: (row) => [100 * row.measures.bankrupt] });
  } else if (measure !== undefined) {
    panels.push({ title: `Mean ${clipped(measure)}`, byAgent: true, read: (row) => [row.measures[measure]] });
  }
  if (point.firstSeat !== undefined) {
    panels.push({ title: 'First-seat advantage (points)', byAgent: false, read: firstSeatOf });
  }
  for (const [figure, title, unit] of FIGURES) {
    if (point[figure] === undefined) continue;
    const read = (row: SweepRow): Reading => {
      const { mean = 0, low = 0, high = 0 } = row.point[figure] ?? {};
      return [unit * mean, unit * low, unit * high];
    };
    panels.push({ title, byAgent: false, read });
  }
  return panels;
}

function firstSeatOf({ point }: SweepRow): Reading {
  const { advantage = 0, low = 0, high = 0 } = point.firstSeat ?? {};
  return [100 * advantage, 100 * low, 100 * high];
}

function slicesOf(rows: readonly SweepRow[], keys: readonly string[]): Map<string, SweepRow[]> {
  const slices = new Map<string, SweepRow[]>();
  for (const row of rows) {
    const name = keys.map((key) => `${key} = ${row.point.values[key]}`).join(', ');
    const slice = slices.get(name) ?? [];
    slice.push(row);
    slices.set(name, slice);
  }
  return slices;
}

/** The scales come from `all` the rows, so that panels one above another can be compared. */
function drawPanel(
  panel: Panel,
  key: string,
  agents: readonly string[],
  rows: SweepRow[],
  all: readonly SweepRow[],
  width: number,
): string {
  const xOf = (row: SweepRow): string => String(row.point.values[key]);
  const values = [...new Set(all.map(xOf))];
  const data = rows
    .filter(({ agent }) => panel.byAgent || agent === agents[0])
    .map((row) => {
      const [y, low = y, high = y] = panel.read(row);
      const series = agents.indexOf(row.agent);
      const shape = SHAPES[series % SHAPES.length];
      return { x: xOf(row), y, low, high, series, colour: panel.byAgent ? colourAt(series) : INK, shape };
    });
  const ticks = thinned(values, width);
  const band = { x: 'x', y1: 'low', y2: 'high', z: 'series', opacity: 0.18 };
  return drawPlot({
    width,
    height: PANEL.height,
    marginTop: 10,
    marginBottom: 64,
    marginLeft: PANEL.left,
    marginRight: PANEL.right,
    x: { type: 'point', domain: values, padding: 0.3, ticks, tickFormat: tickOf, label: clipped(key), labelOffset: 36 },
    y: { domain: extentOf(all.flatMap(panel.read) as number[]), nice: 5, grid: true, ticks: 5, label: null },
    color: { type: 'identity' },
    marks: [
      Plot.ruleY([0], { stroke: FAINT_INK }),
      values.length > 1
        ? Plot.areaY(data, { ...band, fill: 'colour' })
        : Plot.ruleX(data, { ...band, stroke: 'colour', strokeWidth: 14 }),
      Plot.lineY(data, { x: 'x', y: 'y', z: 'series', stroke: 'colour', strokeWidth: 2 }),
      // Each agent has its own hollow shape, so that one does not hide another with the same figures.
      Plot.dot(values.length > 30 ? [] : data, { x: 'x', y: 'y', stroke: 'colour', symbol: 'shape', r: 3.5 }),
    ],
  });
}

function tickOf(value: string): string {
  // Boards are told apart by the end of their paths.
  return clipped(basename(value), 14);
}

/** As many of the ticks as have room. */
function thinned(values: readonly string[], width: number): string[] {
  const widest = Math.max(...values.map((value) => textWidth(tickOf(value)))) + 8;
  const every = Math.ceil((widest * values.length) / (width - PANEL.left - PANEL.right));
  return values.filter((_, at) => at % every === 0);
}

/** It includes 0, so that a small change does not look large. */
function extentOf(values: readonly number[]): [number, number] {
  const low = values.reduce((a, b) => Math.min(a, b), 0);
  const high = values.reduce((a, b) => Math.max(a, b), 0);
  return low === high ? [0, 1] : [low, high];
}
