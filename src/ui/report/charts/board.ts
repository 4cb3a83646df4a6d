import { percent } from '../../../support/text.js';
import { type BoardMap, type Takings, titleOf } from '../map.js';
import type { Report } from '../report.js';
import type { Sample } from '../sample/sums.js';
import type { Chart } from './chart.js';
import { drawRing, type Heat, type Spot } from './ring.js';

export function boardCharts({ map, sample, run }: Report): Chart[] {
  if (map === undefined || sample === undefined) return [];
  return [landingsChart(map, sample), rentChart(map, sample, run.job.setup.position !== undefined)];
}

function landingsChart({ tiles }: BoardMap, { takings }: Sample): Chart {
  const total = takings.reduce((sum, { landings }) => sum + landings, 0);
  const heat: Heat = { caption: 'Share of all landings', colours: ['#eaf4fb', '#3f9ad6'], format: percent };
  const spots = tiles.map((tile, at): Spot => {
    const value = takings[at].landings / Math.max(1, total);
    return { ...tile, value, text: percent(value) };
  });
  return {
    name: 'landings',
    title: 'Where players land',
    about:
      'Play runs clockwise from the bottom right. Being sent to jail counts as a landing there. ' +
      `An even share is ${percent(1 / tiles.length)}.`,
    draw: (width) => drawRing(spots, heat, width),
  };
}

function rentChart({ tiles, currency }: BoardMap, { takings, games }: Sample, fromSave: boolean): Chart {
  const title = `Rent earned for each ${currency} spent`;
  const heat: Heat = { caption: title, colours: ['#fff0e0', '#f07c28'], format: ratioText };
  const spots = tiles.map((tile, at): Spot => {
    const value = tile.property === 'bought' ? returnOf(takings[at]) : undefined;
    const blank = tile.property === undefined ? '' : tile.property === 'free' ? 'free' : '–';
    return { ...tile, value, text: value === undefined ? blank : ratioText(value) };
  });
  const about = [
    'The cash that visitors paid on a property, over what the bank was paid for it and its buildings.',
    'At 1 it has paid for itself.',
    spots.some(({ text }) => text === 'free') && 'A free property goes to whoever lands on it first.',
    spots.some(({ text }) => text === '–') && 'A dash means that nothing was spent.',
    fromSave && 'What was spent before the save is not counted.',
  ];
  const mean = (total: number, digits = 1): string => (total / games).toFixed(digits);
  const rows = spots.map((spot, at) => {
    const { landings, spent, rent } = takings[at];
    return [titleOf(spot), mean(landings, 2), ...(spot.property ? [mean(spent), mean(rent), spot.text] : ['', '', ''])];
  });
  return {
    name: 'rent',
    title,
    about: about.filter(Boolean).join(' '),
    draw: (width) => drawRing(spots, heat, width),
    table: { header: ['Tile', 'Landings a game', 'Spent a game', 'Rent a game', `Rent for each ${currency}`], rows },
  };
}

function returnOf({ rent, spent }: Takings): number | undefined {
  return spent > 0 ? rent / spent : undefined;
}

function ratioText(ratio: number): string {
  return ratio.toFixed(ratio < 1 ? 3 : ratio < 100 ? 2 : 0);
}
