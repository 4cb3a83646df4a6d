import type { BoardMap } from '../../sim/analysis/books.js';
import type { Figures } from '../../sim/analysis/figures.js';
import type { Estimate, Sample, TileFigures } from '../../sim/analysis/sample.js';
import { percent } from '../../support/text.js';
import { drawBars } from './bars.js';
import { drawLandings, titleOf } from './landings.js';
import type { Chart } from './page.js';
import { FAINT_INK } from './svg.js';

export function boardCharts({ map, sample, run }: Figures): Chart[] {
  if (map === undefined || sample === undefined) return [];
  return [landingsChart(map, sample), rentChart(map, sample, run.job.setup.position !== undefined)];
}

function landingsChart({ tiles }: BoardMap, sample: Sample): Chart {
  const total = sample.tiles.reduce((sum, { landings }) => sum + landings, 0);
  const shares = tiles.map((tile, at) => ({ ...tile, share: sample.tiles[at].landings / Math.max(1, total) }));
  return {
    name: 'landings',
    title: 'Where players land',
    about:
      'Play runs clockwise from the bottom right. Being sent to jail counts as a landing there. ' +
      `An even share is ${percent(1 / tiles.length)}.`,
    draw: (width) => drawLandings(shares, width),
  };
}

function rentChart({ tiles, currency }: BoardMap, sample: Sample, fromSave: boolean): Chart {
  const properties = tiles
    .map((tile, at) => ({ ...tile, ...sample.tiles[at] }))
    .filter(({ property }) => property !== undefined)
    .sort((a, b) => b.rent - a.rent);
  const bars = properties.map(({ name, colour = FAINT_INK, rentPerGame }, place) => ({
    name: `${place + 1}. ${name}`,
    colour,
    ...rentPerGame,
    ...(rentPerGame.high === Infinity && { low: rentPerGame.value, high: rentPerGame.value }),
  }));
  const about = [
    `The rent that each property earned in a game, in ${currency}, ${sample.blocks < 2 ? 'from one block, which gives no interval' : 'with 95% intervals'}.`,
    'Where two intervals overlap by much, the order of the two is luck.',
    'The table also sets the rent against what the bank was paid for the property and its buildings: at 1 it has paid for itself.',
    properties.some(({ property }) => property === 'free') && 'A free property goes to whoever lands on it first.',
    fromSave && 'What was spent before the save is not counted.',
  ];
  const rows = properties.map((tile, place) => [
    `${place + 1}. ${titleOf(tile)}`,
    (tile.landings / sample.games).toFixed(2),
    withInterval(tile.rentPerGame, 1),
    (tile.spent / sample.games).toFixed(1),
    returnText(tile, tile.property === 'free'),
  ]);
  const header = ['Property', 'Landings a game', 'Rent a game', 'Spent a game', `Rent for each ${currency} spent`];
  return {
    name: 'rent',
    title: 'Which tiles pay',
    about: about.filter(Boolean).join(' '),
    draw: (width) => drawBars(bars, { format: (rent) => rent.toFixed(rent < 10 ? 1 : 0) }, width),
    tables: [{ header, rows }],
  };
}

function returnText({ rentPerSpent }: TileFigures, free: boolean): string {
  if (free) return 'free';
  return rentPerSpent === null ? 'nothing spent' : withInterval(rentPerSpent, 2);
}

function withInterval({ value, low, high }: Estimate, digits: number): string {
  const interval = high === Infinity ? '' : ` (${low.toFixed(digits)} to ${high.toFixed(digits)})`;
  return value.toFixed(digits) + interval;
}
