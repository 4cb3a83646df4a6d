import * as Plot from '@observablehq/plot';
import { ratingText, type Standing, type WinRecord } from '../../../sim/stats/standings.js';
import { grouped, percent } from '../../../support/text.js';
import { drawPlot } from '../plot.js';
import type { Report } from '../report.js';
import { colourAt, FAINT_INK, INK } from '../svg.js';
import { type Chart, type Picture, ranked, rowLabels, type Table } from './chart.js';

interface Bar extends WinRecord {
  readonly name: string;
  readonly colour: string;
}

const ROW = 28;
/** The width of the column of win rates. */
const FIGURES = 62;
const SEAT_COLOUR = '#5b7083';

export function standingsChart({ summary: { standings }, run }: Report): Chart {
  const { players } = run.manifest;
  const bars = standings.map((standing, place) => ({
    ...standing,
    name: ranked(standing.agent, place),
    colour: colourAt(place),
  }));
  return {
    name: 'standings',
    title: 'Standings',
    about: `Wins for each ${players === 1 ? 'game' : 'seat'} played, with 95% intervals.${aboutPar(players)}`,
    draw: (width) => drawBars(bars, players, width),
    table: standingsTable(standings),
  };
}

export function seatsChart({ summary: { seats }, run: { manifest, job } }: Report): Chart | undefined {
  if (seats.length === 0) return undefined;
  const fixed = job.seatings.length === 1 && job.agents.length > 1;
  const bars = seats.map((record, seat) => {
    const who = [manifest.seatNames?.[seat], fixed && job.agents[job.seatings[0][seat]].name].filter(Boolean);
    return { ...record, name: [`Seat ${record.seat}`, ...who].join(', '), colour: SEAT_COLOUR };
  });
  const caveat = fixed ? ' The agents never changed seats, so this shows them as much as it shows the seats.' : '';
  return {
    name: 'seats',
    title: 'Wins by seat',
    about: `The share of the games that each seat won, with 95% intervals.${aboutPar(seats.length)}${caveat}`,
    draw: (width) => drawBars(bars, seats.length, width),
    table: {
      header: ['Seat', 'Played', 'Wins', 'Win rate', '95% interval'],
      rows: bars.map((bar) => [bar.name, ...recordCells(bar)]),
    },
  };
}

function aboutPar(players: number): string {
  return players === 1 ? '' : ' The dashed line is an even share.';
}

function drawBars(bars: readonly Bar[], players: number, width: number): Picture {
  const { labels, margin } = rowLabels(
    bars.map(({ name }) => name),
    width,
  );
  const par = players === 1 ? [] : [1 / players];
  const height = ROW * bars.length + 28;
  const y = (_: Bar, at: number): number => at;
  const content = drawPlot({
    width,
    height,
    marginTop: 4,
    marginBottom: 24,
    marginLeft: margin,
    marginRight: FIGURES,
    x: {
      domain: [0, Math.max(...bars.map(({ high }) => high), ...par)],
      nice: true,
      grid: true,
      ticks: width / 110,
      tickFormat: '~%',
      label: null,
    },
    y: { type: 'band', domain: [...bars.keys()], tickFormat: (at: number) => labels[at], tickSize: 0, label: null },
    color: { type: 'identity' },
    marks: [
      Plot.barX(bars, { x: 'winRate', y, fill: 'colour', fillOpacity: 0.6, insetTop: 2, insetBottom: 2 }),
      Plot.ruleX([0], { stroke: FAINT_INK }),
      Plot.ruleX(par, { stroke: FAINT_INK, strokeDasharray: '4 3' }),
      Plot.ruleY(bars, { x1: 'low', x2: 'high', y, stroke: INK, strokeWidth: 1.5 }),
      ...['low', 'high'].map((x) => Plot.tickX(bars, { x, y, stroke: INK, strokeWidth: 1.5, inset: 7 })),
      Plot.text(bars, {
        frameAnchor: 'right',
        y,
        text: ({ winRate }: Bar) => percent(winRate),
        dx: FIGURES - 2,
        fill: INK,
        fontWeight: 700,
      }),
    ],
  });
  return { content, width, height };
}

function recordCells({ played, wins, winRate, low, high }: WinRecord): string[] {
  return [grouped(played), grouped(Math.round(wins)), percent(winRate), `${percent(low)} to ${percent(high)}`];
}

function standingsTable(standings: readonly Standing[]): Table {
  const rated = standings[0].rating === undefined ? [] : ['Rating'];
  const compared = standings.length === 1 ? [] : ['Beats the next'];
  const rows = standings.map((standing, place) => [
    ranked(standing.agent, place),
    ...recordCells(standing),
    ...rated.map(() => ratingText(standing)),
    grouped(standing.faults),
    ...compared.map(() => (standing.beatsNext === undefined ? '' : standing.beatsNext ? 'yes' : 'not clearly')),
  ]);
  return { header: ['Agent', 'Played', 'Wins', 'Win rate', '95% interval', ...rated, 'Faults', ...compared], rows };
}
