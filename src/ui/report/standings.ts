import type { Figures } from '../../sim/analysis/figures.js';
import { ratingText, type Standing, type WinRecord } from '../../sim/stats/standings.js';
import { grouped, percent } from '../../support/text.js';
import { rateCells } from '../messages/rates.js';
import { type Bar, drawBars } from './bars.js';
import type { Chart, Table } from './page.js';
import { colourAt, type Picture, ranked } from './svg.js';

const SEAT_COLOUR = '#5b7083';

export function standingsChart({ summary: { standings }, run }: Figures): Chart {
  const { players } = run.manifest;
  const bars = standings.map((standing, place) => ({
    ...standing,
    name: ranked(standing.agent, place),
    colour: colourAt(place),
  }));
  return {
    name: 'standings',
    title: 'Standings',
    about: `Wins for each ${players === 1 ? 'game' : 'seat'} played, with 95% intervals.${players > 2 ? ' Only first place counts here.' : ''}${aboutPar(players)}`,
    draw: (width) => drawRates(bars, players, width),
    tables: [standingsTable(standings)],
  };
}

export function seatsChart({ summary: { seats }, run: { manifest, job } }: Figures): Chart | undefined {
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
    draw: (width) => drawRates(bars, seats.length, width),
    tables: [
      {
        header: ['Seat', 'Played', 'Wins', 'Win rate', '95% interval'],
        rows: bars.map((bar) => [bar.name, ...recordCells(bar)]),
      },
    ],
  };
}

function aboutPar(players: number): string {
  return players === 1 ? '' : ' The dashed line is an even share.';
}

function drawRates(
  bars: readonly (WinRecord & Pick<Bar, 'name' | 'colour'>)[],
  players: number,
  width: number,
): Picture {
  const rates = bars.map((bar) => ({ ...bar, value: bar.winRate }));
  return drawBars(rates, { format: percent, ticks: '~%', par: players === 1 ? undefined : 1 / players }, width);
}

function recordCells(record: WinRecord): string[] {
  return [grouped(record.played), grouped(Math.round(record.wins)), ...rateCells(record)];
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
