import * as Plot from '@observablehq/plot';
import type { Figures } from '../../sim/analysis/figures.js';
import { grouped, percent } from '../../support/text.js';
import type { Chart } from './page.js';
import { drawPlot } from './plot.js';
import { colourAt, FAINT_INK, type Picture, withLegend } from './svg.js';

/** The games of one ending that lasted from `from` rounds up to, but not including, the next bin's. */
interface Bin {
  readonly from: number;
  readonly share: number;
  readonly ending: number;
}

const HEIGHT = 220;
const NARROWEST_BAR = 10;

export function lengthsChart({ summary, lengths, run }: Figures): Chart {
  const endings = run.kit.game.endings
    .map((name, at) => ({ name, games: summary.endings[name], counts: lengths[at] }))
    .filter(({ games }) => games > 0);
  const names = endings.map(({ name, games }) => `${name} (${percent(games / summary.games)})`);
  const counts = endings.map((ending) => ending.counts);
  return {
    name: 'lengths',
    title: 'Game lengths and endings',
    about: `The share of the games that lasted so many rounds, by how they ended. The mean is ${summary.meanRounds.toFixed(1)} rounds.`,
    draw: (width) => withLegend(names, drawBins(counts, summary.games, width)),
    tables: [
      {
        header: ['Ending', 'Games', 'Share', 'Mean rounds'],
        rows: endings.map(({ name, games, counts }) => {
          const rounds = [...counts].reduce((sum, [length, count]) => sum + length * count, 0);
          return [name, grouped(games), percent(games / summary.games), (rounds / games).toFixed(1)];
        }),
      },
    ],
  };
}

function drawBins(lengths: Figures['lengths'], games: number, width: number): Picture {
  const longest = lengths.flatMap((counts) => [...counts.keys()]).reduce((a, b) => Math.max(a, b), 1);
  const step = roundUp((longest * NARROWEST_BAR) / width);
  const bins = lengths.flatMap((counts, ending) => {
    const shares = new Map<number, number>();
    for (const [rounds, count] of counts) {
      // Bins end on round numbers, since that is where limits fall.
      const from = (Math.ceil(rounds / step) - 1) * step + 1;
      shares.set(from, (shares.get(from) ?? 0) + count / games);
    }
    return [...shares].map(([from, share]): Bin => ({ from, share, ending }));
  });
  const [x1, x2] = [({ from }: Bin): number => from - 0.5, ({ from }: Bin): number => from + step - 0.5];
  const content = drawPlot({
    width,
    height: HEIGHT,
    marginTop: 10,
    marginBottom: 40,
    marginLeft: 44,
    marginRight: 20,
    x: {
      domain: [Math.min(0, ...bins.map(x1)), Math.max(...bins.map(x2))],
      ticks: Math.min(longest, width / 80),
      tickFormat: ',d',
      label: step === 1 ? 'Rounds' : `Rounds, ${grouped(step)} to a bar`,
      labelAnchor: 'center',
      labelArrow: false,
    },
    y: { nice: true, grid: true, ticks: 5, tickFormat: '~%', label: null },
    color: { type: 'identity' },
    marks: [
      Plot.rectY(bins, { x1, x2, y: 'share', fill: ({ ending }: Bin) => colourAt(ending), insetLeft: 1 }),
      Plot.ruleY([0], { stroke: FAINT_INK }),
    ],
  });
  return { content, width, height: HEIGHT };
}

/** To 1, 2, 5, 10, 20 and so on. */
function roundUp(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
