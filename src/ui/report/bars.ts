import * as Plot from '@observablehq/plot';
import type { Interval } from '../../sim/stats/interval.js';
import { drawPlot } from './plot.js';
import { FAINT_INK, INK, type Picture, rowLabels } from './svg.js';

export interface Bar extends Interval {
  readonly name: string;
  readonly value: number;
  readonly colour: string;
}

interface Scale {
  format(value: number): string;
  /** The ticks' format, as d3 spells it. */
  readonly ticks?: string;
  /** Where to draw a dashed line. */
  readonly par?: number;
}

const ROW = 28;
/** The width of the column of figures. */
const FIGURES = 62;

/** A bar for each row, with its interval, and its figure on the right. */
export function drawBars(bars: readonly Bar[], { format, ticks, par: line }: Scale, width: number): Picture {
  const { labels, margin } = rowLabels(
    bars.map(({ name }) => name),
    width,
  );
  const par = line === undefined ? [] : [line];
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
      domain: [Math.min(0, ...bars.map(({ low }) => low)), Math.max(...bars.map(({ high }) => high), ...par, 0) || 1],
      nice: true,
      grid: true,
      ticks: width / 110,
      tickFormat: ticks,
      label: null,
    },
    y: { type: 'band', domain: [...bars.keys()], tickFormat: (at: number) => labels[at], tickSize: 0, label: null },
    color: { type: 'identity' },
    marks: [
      Plot.barX(bars, { x: 'value', y, fill: 'colour', fillOpacity: 0.6, insetTop: 2, insetBottom: 2 }),
      Plot.ruleX([0], { stroke: FAINT_INK }),
      Plot.ruleX(par, { stroke: FAINT_INK, strokeDasharray: '4 3' }),
      Plot.ruleY(bars, { x1: 'low', x2: 'high', y, stroke: INK, strokeWidth: 1.5 }),
      ...['low', 'high'].map((x) => Plot.tickX(bars, { x, y, stroke: INK, strokeWidth: 1.5, inset: 7 })),
      Plot.text(bars, {
        frameAnchor: 'right',
        y,
        text: ({ value }: Bar) => format(value),
        dx: FIGURES - 2,
        fill: INK,
        fontWeight: 700,
      }),
    ],
  });
  return { content, width, height };
}
