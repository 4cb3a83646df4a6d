import * as Plot from '@observablehq/plot';
import { asChance } from '../../../agents/nimonspoli/champion/plan.js';
import { drawPlot } from '../../../ui/report/plot.js';
import { clipped, colourAt, FAINT_INK, placed, svgFile, textAt } from '../../../ui/report/svg.js';
import { type Design, yardstickOf } from './design.js';
import type { Point } from './trainer.js';

const [WIDTH, HEIGHT, HEADING] = [720, 360, 32];

/** How a period of the training went. One with too few games against the yardstick has no win rate. */
export interface CurvePoint {
  /** Played by the end of the period. */
  readonly games: number;
  /** With the luck of the dice taken out, and its 95% interval. */
  readonly winRate?: number;
  readonly low?: number;
  readonly high?: number;
  /** The mean squared error of the network's chances. */
  readonly error: number;
}

/** Fewer games than this give no interval to speak of. */
const FEWEST = 10;

export function curveOf(points: readonly Point[]): CurvePoint[] {
  return points.map(({ games, generations, error, measured, wins, squares }) => {
    const point = { games, error: error / generations };
    if (measured < FEWEST) return point;
    const winRate = wins / measured;
    const margin = 1.96 * Math.sqrt(Math.max(0, squares / measured - winRate * winRate) / (measured - 1));
    // With its luck taken out, a game may count as less than a loss or more than a win.
    return { ...point, winRate: asChance(winRate), low: asChance(winRate - margin), high: asChance(winRate + margin) };
  });
}

export function drawCurve(curve: readonly CurvePoint[], design: Design): string {
  const title = `Wins against ${clipped(yardstickOf(design))} in training, with 95% intervals. The dashed line is par`;
  const points = curve.filter(({ winRate }) => winRate !== undefined);
  const colour = colourAt(0);
  const plot = drawPlot({
    width: WIDTH,
    height: HEIGHT,
    marginBottom: 40,
    marginLeft: 48,
    marginRight: 32,
    x: { label: 'Games', labelAnchor: 'center', labelArrow: false, tickFormat: ',d', zero: true },
    y: { label: null, grid: true, nice: true, tickFormat: '.0%' },
    marks: [
      Plot.ruleY([1 / design.players], { stroke: FAINT_INK, strokeDasharray: '4 4' }),
      Plot.areaY(points, { x: 'games', y1: 'low', y2: 'high', fill: colour, fillOpacity: 0.2 }),
      Plot.line(points, { x: 'games', y: 'winRate', stroke: colour, strokeWidth: 2, marker: points.length < 30 }),
    ],
  });
  return svgFile(title, WIDTH, HEADING + HEIGHT, textAt(12, 22, title, { bold: true }) + placed(0, HEADING, plot));
}
