import * as Plot from '@observablehq/plot';
import type { Population } from '../../sim/experiments/population.js';
import { Payoffs, replicate } from '../../sim/stats/population/payoffs.js';
import { percent } from '../../support/text.js';
import { differenceCells, points, rateCells, signedPoints } from '../messages/rates.js';
import { drawBars } from './bars.js';
import type { Chart } from './page.js';
import { drawPlot } from './plot.js';
import { colourAt, FAINT_INK, fitted, INK, type Picture, placed, textAt, withLegend } from './svg.js';

const DURATION = 100;
/** The dynamics start from even shares, and from this share for each of the first few agents. */
const [MAJORITY, MAJORITIES] = [0.9, 5];
const PANEL = { least: 280, height: 170, heading: 22 };
/** More payoffs than this are left to the CSV file. */
const MAX_ROWS = 600;

export function populationCharts(result: Population): Chart[] {
  const { agents, equilibrium, alphaRank, regret, invasions, cycles, payoffs } = result;
  if (regret === undefined) return [];
  const shareBars = (
    rows: readonly { agent: string; value: number; low: number; high: number }[],
    width: number,
  ): Picture => {
    const bars = rows.map((row) => ({ ...row, name: row.agent, colour: colourAt(agents.indexOf(row.agent)) }));
    return drawBars(bars, { format: percent, ticks: '%' }, width);
  };
  const shares = equilibrium.map((row) => ({ ...row, value: row.share }));
  const masses = alphaRank.map((row) => ({ ...row, value: row.mass }));
  const paths = pathsOf(result);
  const loops = cycles.map((cycle) => `A cycle: ${[...cycle, cycle[0]].join(' invades ')}.`);
  return [
    {
      name: 'equilibrium',
      title: 'The equilibrium',
      about:
        'When every seat is filled in these shares, nobody gains by changing agent. ' +
        `At 95%, no change gains more than ${points(regret.high)} points of win rate.`,
      draw: (width) => shareBars(shares, width),
      tables: [
        {
          header: ['Agent', 'Share', '95% interval', 'Gain by changing to it'],
          rows: shares.map((row) => [row.agent, ...rateCells({ ...row, winRate: row.share }), signedPoints(row.gain)]),
        },
      ],
    },
    {
      name: 'alpha-rank',
      title: 'α-Rank',
      about: 'How much of the time each agent holds a population in which mutants appear and winners are copied.',
      draw: (width) => shareBars(masses, width),
    },
    {
      name: 'invasions',
      title: 'Who invades whom',
      about:
        'An arrow goes from an agent that, alone at a table of another, wins more than its even share by more than ' +
        `chance. Circles show α-Rank, and dark arrows are on a cycle. ${loops.join(' ') || 'No cycle is beyond chance.'}`,
      draw: (width) => drawInvasions(result, width),
      tables: [
        {
          header: ['Invader', 'Resident', 'Gain', 'Interval'],
          rows: invasions.map((row) => [row.invader, row.resident, ...differenceCells(row.gain, row)]),
        },
      ],
    },
    {
      name: 'dynamics',
      title: 'Replicator dynamics',
      about: "Each share grows at the rate by which its agent's win rate is above the population's.",
      draw: (width) => drawDynamics(agents, paths, width),
    },
    {
      name: 'payoffs',
      title: 'Payoffs',
      about: "Each agent's win rate against each set of opponents, over all seatings. They are also in payoffs.csv.",
      tables:
        payoffs.length > MAX_ROWS
          ? []
          : [
              {
                header: ['Agent', 'Against', 'Win rate', '95% interval'],
                rows: payoffs.map((row) => [row.agent, row.others.join(', '), ...rateCells(row)]),
              },
            ],
    },
  ];
}

/** The agents stand on a circle. */
function drawInvasions({ agents, alphaRank, invasions, cycles }: Population, width: number): Picture {
  const radius = Math.min(90 + 12 * agents.length, width / 2 - 70);
  const height = 2 * radius + 90;
  const nodes = agents.map((agent, at) => {
    const angle = (2 * Math.PI * at) / agents.length;
    const size = 5 + 13 * Math.sqrt(alphaRank.find((row) => row.agent === agent)?.mass ?? 0);
    const [x, y] = [radius * Math.sin(angle), radius * Math.cos(angle)];
    const label = fitted(agent, Math.min(200, 2 * (width / 2 - Math.abs(x))));
    return { x, y, size, label, labelY: y + (y < -1 ? -1 : 1) * (size + 11), colour: colourAt(at) };
  });
  const arrows = invasions.map(({ invader, resident }) => {
    const [from, to] = [invader, resident].map((agent) => nodes[agents.indexOf(agent)]);
    const onCycle = cycles.some((cycle) =>
      cycle.some((agent, at) => agent === invader && cycle[(at + 1) % cycle.length] === resident),
    );
    return { x1: from.x, y1: from.y, x2: to.x, y2: to.y, colour: onCycle ? INK : '#aaa' };
  });
  const content = drawPlot({
    width,
    height,
    margin: 0,
    x: { domain: [-width / 2, width / 2], axis: null },
    y: { domain: [-height / 2, height / 2], axis: null },
    r: { type: 'identity' },
    color: { type: 'identity' },
    marks: [
      Plot.arrow(arrows, {
        x1: 'x1',
        y1: 'y1',
        x2: 'x2',
        y2: 'y2',
        stroke: 'colour',
        bend: 10,
        inset: 21,
        headLength: 12,
      }),
      Plot.dot(nodes, { x: 'x', y: 'y', r: 'size', fill: 'colour' }),
      Plot.text(nodes, { x: 'x', y: 'labelY', text: 'label', fill: INK, stroke: 'white' }),
    ],
  });
  return { content, width, height };
}

interface Path {
  readonly title: string;
  /** By time, then agent. */
  readonly shares: number[][];
}

function pathsOf({ agents, players, payoffs: rows }: Population): Path[] {
  const payoffs = new Payoffs(agents.length, players);
  for (const { agent, others, winRate } of rows) {
    const opponents = others.map((other) => agents.indexOf(other));
    payoffs.values[payoffs.cellOf(agents.indexOf(agent), opponents)] = winRate;
  }
  const rest = (1 - MAJORITY) / (agents.length - 1);
  const majorities = agents.slice(0, MAJORITIES).map((agent) => ({
    title: `From ${percent(MAJORITY, 0)} ${agent}`,
    start: agents.map((other) => (other === agent ? MAJORITY : rest)),
  }));
  return [{ title: 'From even shares', start: agents.map(() => 1 / agents.length) }, ...majorities].map(
    ({ title, start }) => ({ title, shares: replicate(payoffs, start, DURATION) }),
  );
}

function drawDynamics(agents: readonly string[], paths: readonly Path[], width: number): Picture {
  const columns = Math.max(1, Math.floor(width / PANEL.least));
  const [across, down] = [Math.floor(width / columns), PANEL.heading + PANEL.height];
  const panels = paths.map(({ title, shares }, at) => {
    const data = shares.flatMap((row, time) =>
      row.map((share, agent) => ({ time, share, agent, colour: colourAt(agent) })),
    );
    const plot = drawPlot({
      width: across,
      height: PANEL.height,
      marginTop: 8,
      marginLeft: 46,
      x: { ticks: 4, label: null },
      y: { domain: [0, 1], ticks: 2, tickFormat: '%', label: null },
      color: { type: 'identity' },
      marks: [Plot.areaY(data, { x: 'time', y: 'share', z: 'agent', fill: 'colour', fillOpacity: 0.8 })],
    });
    const heading = textAt(46, 14, fitted(title, across - 50), { fill: FAINT_INK });
    const top = Math.floor(at / columns) * down;
    return placed((at % columns) * across, top, heading + placed(0, PANEL.heading, plot));
  });
  return withLegend(agents, { content: panels.join(''), width, height: Math.ceil(paths.length / columns) * down });
}
