import * as Plot from '@observablehq/plot';
import type { MapTile } from '../../sim/analysis/books.js';
import { ringPlace, ringShape } from '../../support/ring.js';
import { drawPlot } from './plot.js';
import { clipped, FAINT_INK, fitted, INK, type Picture, placed, textAt, textWidth } from './svg.js';

/** One tile of a heat map. Without a value it is left grey. */
export interface Spot extends MapTile {
  readonly value: number | undefined;
  readonly text: string;
}

/** What the colours mean. */
export interface Heat {
  readonly caption: string;
  /** From the least value to the most. The last is light enough for black text. */
  readonly colours: readonly [string, string];
  format(value: number): string;
}

interface Box extends Spot {
  readonly x: number;
  readonly y: number;
}

type Extent = readonly [least: number, most: number];

const CELL = { least: 48, most: 96, height: 56, band: 6 };
const NAME_SIZE = 10;
const LEGEND = { width: 200, height: 176, steps: 20, best: 5 };

export function titleOf({ name, code }: MapTile): string {
  return code === undefined ? name : `${name} (${code})`;
}

/** A board of any size, from the bottom right and clockwise, with the legend and the hottest tiles in the middle. */
export function drawRing(spots: readonly Spot[], heat: Heat, room: number): Picture {
  const shape = ringShape(spots.length, Math.floor(room / CELL.least));
  const { across, down } = shape;
  const cell = Math.min(CELL.most, Math.floor(room / across));
  const [width, height] = [across * cell, down * CELL.height];
  const boxes = spots.map((spot, tile): Box => {
    const { column, row } = ringPlace(tile, shape);
    return { ...spot, x: column * cell, y: row * CELL.height };
  });
  const rated = boxes.filter((box) => box.value !== undefined).sort((a, b) => Number(b.value) - Number(a.value));
  const domain = extentOf(rated);
  const color = { type: 'linear', domain, range: heat.colours } as const;
  const ring = drawPlot({
    width,
    height,
    margin: 0,
    x: { type: 'identity', axis: null },
    y: { type: 'identity', axis: null },
    color,
    marks: tileMarks(boxes, cell),
  });
  const middle = drawMiddle(rated.slice(0, LEGEND.best), heat, domain, Plot.scale({ color }).apply);
  const top = (Math.min(height, 1.2 * width) - LEGEND.height) / 2;
  return { content: ring + placed((width - LEGEND.width) / 2, top, middle), width, height };
}

/** The colours span just the values that there are, so that small differences show. `rated` is highest first. */
function extentOf(rated: readonly Spot[]): Extent {
  const [least, most] = [rated.at(-1)?.value ?? 0, rated[0]?.value ?? 0];
  return least < most ? [least, most] : [0, most || 1];
}

function tileMarks(boxes: readonly Box[], cell: number): Plot.Markish[] {
  const title = (box: Box): string => `${clipped(titleOf(box), 80)} ${box.text}`;
  const area = { x1: 'x', x2: ({ x }: Box) => x + cell, y1: 'y', y2: ({ y }: Box) => y + CELL.height, inset: 1, title };
  const line = (down: number) => ({ x: 'x', y: 'y', dx: cell / 2, dy: down, fill: INK, title });
  const coloured = boxes.filter(({ colour }) => colour !== undefined);
  return [
    Plot.rect(boxes, { ...area, fill: '#f0f0f0' }),
    Plot.rect(boxes, { ...area, fill: 'value' }),
    Plot.rect(coloured, { ...area, y2: ({ y }: Box) => y + CELL.band + 2, fill: { value: 'colour', scale: null } }),
    Plot.text(boxes, { ...line(22), text: (box: Box) => nameOf(box, cell - 6), fontSize: NAME_SIZE, lineHeight: 1.1 }),
    Plot.text(boxes, { ...line(44), text: 'text', fontWeight: 700 }),
  ];
}

/** The name in two lines, or in a small cell the code. */
function nameOf({ name, code }: Spot, pixels: number): string {
  if (pixels < 56 && code !== undefined) return fitted(code, pixels, NAME_SIZE);
  const [first, ...rest] = name.split(' ');
  let top = first;
  while (rest.length > 0 && textWidth(`${top} ${rest[0]}`, NAME_SIZE) <= pixels) top += ` ${rest.shift()}`;
  const lines = rest.length === 0 ? [top] : [top, rest.join(' ')];
  return lines.map((line) => fitted(line, pixels, NAME_SIZE)).join('\n');
}

function drawMiddle(
  best: readonly Spot[],
  heat: Heat,
  [least, most]: Extent,
  colourOf: (value: number) => string,
): string {
  const { width, steps } = LEGEND;
  const flushRight = (y: number, text: string): string => `<g text-anchor="end">${textAt(width, y, text)}</g>`;
  const ramp = Array.from({ length: steps }, (_, step) => {
    const fill = colourOf(least + ((most - least) * step) / (steps - 1));
    return `<rect x="${(step * width) / steps}" y="22" width="${width / steps + 0.5}" height="12" fill="${fill}"/>`;
  });
  const list = best.map(({ name, text }, place) => {
    const y = 98 + 18 * place;
    return textAt(0, y, fitted(name, width - 50)) + flushRight(y, text);
  });
  return [
    textAt(0, 14, heat.caption, { bold: true }),
    ...ramp,
    textAt(0, 50, heat.format(least)),
    flushRight(50, heat.format(most)),
    best.length > 0 ? textAt(0, 80, 'Highest', { fill: FAINT_INK }) : '',
    ...list,
  ].join('');
}
