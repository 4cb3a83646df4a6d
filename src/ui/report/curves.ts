import { isDeepStrictEqual } from 'node:util';
import * as Plot from '@observablehq/plot';
import type { Figures } from '../../sim/analysis/figures.js';
import type { Chart } from './page.js';
import { drawPlot } from './plot.js';
import { colourAt, FAINT_INK, fitted, ranked, withLegend } from './svg.js';

/** There are no more colours that can be told apart. */
const MAX_AGENTS = 10;
const MAX_POINTS = 300;
const HEIGHT = 300;

export function curvesChart({ summary: { standings }, sample, map }: Figures): Chart | undefined {
  if (sample === undefined) return undefined;
  const { figure, rounds, agents } = sample.curves;
  const every = Math.ceil(rounds.length / MAX_POINTS);
  const lines = standings.slice(0, MAX_AGENTS).map(({ agent }, place) => {
    const means = agents.find((curve) => curve.agent === agent)?.means ?? [];
    const points = means
      .map((mean, at) => [rounds[at], mean])
      .filter((_, at) => at % every === 0 || at === rounds.length - 1);
    return { name: ranked(agent, place), note: means.length === 0 ? ' (not sampled)' : '', points };
  });
  const unit = map === undefined ? '' : `, in ${map.currency}`;
  const rest = standings.length > MAX_AGENTS ? ` These are the best ${MAX_AGENTS} agents.` : '';
  return {
    name: figure,
    title: figure === 'cash' ? 'Cash by round' : 'Score by round',
    about: `Each agent's mean ${figure} as a round ends${unit}. A game that is over counts as it finished.${rest}`,
    draw(width) {
      const names = lines.map(({ name, note }) => fitted(name, Math.min(width - 130, 260)) + note);
      const content = drawPlot({
        width,
        height: HEIGHT,
        marginTop: 10,
        marginBottom: 40,
        marginLeft: 48,
        marginRight: 20,
        x: {
          ticks: Math.min(rounds.length - 1, width / 80),
          tickFormat: ',d',
          label: 'Round',
          labelAnchor: 'center',
          labelArrow: false,
        },
        y: { nice: true, grid: true, ticks: 6, tickFormat: tickOf, label: null },
        marks: [
          Plot.ruleY([0], { stroke: FAINT_INK }),
          ...lines.map(({ points }, place) => {
            // A line that lies on an earlier one is dashed, so that both show.
            const under = lines.slice(0, place).filter((line) => isDeepStrictEqual(line.points, points)).length;
            const strokeDasharray = under === 0 ? undefined : `${12 / under} 12`;
            return Plot.line(points, { stroke: colourAt(place), strokeWidth: 2, strokeDasharray });
          }),
        ],
      });
      return withLegend(names, { content, width, height: HEIGHT });
    },
  };
}

function tickOf(value: number): string {
  return value.toLocaleString('en', Math.abs(value) < 10_000 ? {} : { notation: 'compact', maximumFractionDigits: 1 });
}
