import * as Plot from '@observablehq/plot';
import type { MapTile } from '../../sim/analysis/books.js';
import { percent } from '../../support/text.js';
import { ringPlace, ringShape } from '../ring.js';
import { drawPlot } from './plot.js';
import { clipped, FAINT_INK, fitted, INK, type Picture, placed, textAt, textWidth } from './svg.js';

/** A tile, and its share of all landings. */
interface Landing extends MapTile {
  readonly share: number;
}

interface Box extends Landing {
  readonly x: number;
  readonly y: number;
}

type Extent = readonly [least: number, most: number];

/** From the least share to the greatest. The last is light enough for black text. */
const COLOURS = ['#eaf4fb', '#3f9ad6'];
const CELL = { least: 48, most: 96, height: 56, band: 6 };
const NAME_SIZE = 10;
const LEGEND = { width: 200, height: 176, steps: 20, best: 5 };

export function titleOf({ name, code }: MapTile): string {
  return code === undefined ? name : `${name} (${code})`;
}

/** A heat map of the board, clockwise from the bottom right, with the legend and the top tiles in the middle. */
export function drawLandings(tiles: readonly Landing[], room: number): Picture {
  const shape = ringShape(tiles.length, Math.floor(room / CELL.least));
  const { across, down } = shape;
  const cell = Math.min(CELL.most, Math.floor(room / across));
  const [width, height] = [across * cell, down * CELL.height];
  const boxes = tiles.map((tile, at): Box => {
    const { column, row } = ringPlace(at, shape);
    return { ...tile, x: column * cell, y: row * CELL.height };
  });
  const sorted = boxes.toSorted((a, b) => b.share - a.share);
  const domain = extentOf(sorted);
  const color = { type: 'linear', domain, range: COLOURS } as const;
  const ring = drawPlot({
    width,
    height,
    margin: 0,
    x: { type: 'identity', axis: null },
    y: { type: 'identity', axis: null },
    color,
    marks: tileMarks(boxes, cell),
  });
  const middle = drawMiddle(sorted.slice(0, LEGEND.best), domain, Plot.scale({ color }).apply);
  const top = (Math.min(height, 1.2 * width) - LEGEND.height) / 2;
  return { content: ring + placed((width - LEGEND.width) / 2, top, middle), width, height };
}

/** The colours span just the values that there are, so that small differences show. `sorted` is highest first. */
function extentOf(sorted: readonly Landing[]): Extent {
  const [least, most] = [sorted[sorted.length - 1].share, sorted[0].share];
  return least < most ? [least, most] : [0, most || 1];
}

function tileMarks(boxes: readonly Box[], cell: number): Plot.Markish[] {
  const title = (box: Box): string => `${clipped(titleOf(box), 80)} ${percent(box.share)}`;
  const area = { x1: 'x', x2: ({ x }: Box) => x + cell, y1: 'y', y2: ({ y }: Box) => y + CELL.height, inset: 1, title };
  const line = (down: number) => ({ x: 'x', y: 'y', dx: cell / 2, dy: down, fill: INK, title });
  const coloured = boxes.filter(({ colour }) => colour !== undefined);
  return [
    Plot.rect(boxes, { ...area, fill: 'share' }),
    Plot.rect(coloured, { ...area, y2: ({ y }: Box) => y + CELL.band + 2, fill: { value: 'colour', scale: null } }),
    Plot.text(boxes, { ...line(22), text: (box: Box) => nameOf(box, cell - 6), fontSize: NAME_SIZE, lineHeight: 1.1 }),
    Plot.text(boxes, { ...line(44), text: ({ share }: Box) => percent(share), fontWeight: 700 }),
  ];
}

/** The name in two lines, or in a small cell the code. */
function nameOf({ name, code }: Landing, pixels: number): string {
  if (pixels < 56 && code !== undefined) return fitted(code, pixels, NAME_SIZE);
  const [first, ...rest] = name.split(' ');
  let top = first;
  while (rest.length > 0 && textWidth(`${top} ${rest[0]}`, NAME_SIZE) <= pixels) top += ` ${rest.shift()}`;
  const lines = rest.length === 0 ? [top] : [top, rest.join(' ')];
  return lines.map((line) => fitted(line, pixels, NAME_SIZE)).join('\n');
}

function drawMiddle(best: readonly Landing[], [least, most]: Extent, colourOf: (value: number) => string): string {
  const { width, steps } = LEGEND;
  const flushRight = (y: number, text: string): string => `<g text-anchor="end">${textAt(width, y, text)}</g>`;
  const ramp = Array.from({ length: steps }, (_, step) => {
    const fill = colourOf(least + ((most - least) * step) / (steps - 1));
    return `<rect x="${(step * width) / steps}" y="22" width="${width / steps + 0.5}" height="12" fill="${fill}"/>`;
  });
  const list = best.map(({ name, share }, place) => {
    const y = 98 + 18 * place;
    return textAt(0, y, fitted(name, width - 50)) + flushRight(y, percent(share));
  });
  return [
    textAt(0, 14, 'Share of all landings', { bold: true }),
    ...ramp,
    textAt(0, 50, percent(least)),
    flushRight(50, percent(most)),
    textAt(0, 80, 'Highest', { fill: FAINT_INK }),
    ...list,
  ].join('');
}
