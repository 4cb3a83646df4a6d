import stringWidth from 'fast-string-width';
import { printable } from '../../support/text.js';

export const FONT = 'system-ui, sans-serif';
export const FONT_SIZE = 12;
export const INK = '#222';
export const FAINT_INK = '#666';

/** Okabe and Ito's colours, which stay distinct to the colour-blind, then some more for large fields. */
const COLOURS = '#0072b2 #d55e00 #009e73 #cc79a7 #e69f00 #56b4e9 #6a3d9a #8c564b #7f7f7f #9a9a00 #222222 #f0e442'.split(
  ' ',
);

/** The colours that boards give their groups. */
export const GROUP_COLOURS = {
  brown: '#8b5a2b',
  lightBlue: '#87ceeb',
  pink: '#f07ab8',
  orange: '#f58a1f',
  red: '#d62728',
  yellow: '#f5d90a',
  green: '#1e9145',
  blue: '#1f3fb5',
  purple: '#8032a8',
  teal: '#0d9494',
  silver: '#b4b4b4',
  gold: '#b8901a',
} as const;

/** The inside of an SVG, and its size. */
export interface Picture {
  readonly content: string;
  readonly width: number;
  readonly height: number;
}

export function colourAt(place: number): string {
  return COLOURS[place % COLOURS.length];
}

/** Users' text, as it may stand in SVG or HTML, in an element or in a quoted attribute. */
export function escaped(text: string): string {
  return clipped(text, Infinity).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Users' text for a chart: printable, legal in XML, and cut if it is long. */
export function clipped(text: string, limit = 40): string {
  const marks = [...printable(text).replace(/[\ufffe\uffff]/g, '\ufffd')];
  return marks.length > limit ? `${marks.slice(0, limit - 1).join('')}…` : marks.join('');
}

/** About how many pixels the text takes. Without a browser it cannot be measured. */
export function textWidth(text: string, size = FONT_SIZE): number {
  return Math.ceil(0.6 * size * stringWidth(text));
}

/** Users' text, cut to fit in so many pixels. */
export function fitted(text: string, pixels: number, size?: number): string {
  let limit = Math.min(text.length, 200);
  while (limit > 2 && textWidth(clipped(text, limit), size) > pixels) limit--;
  return clipped(text, limit);
}

/** The names of a chart's rows, cut to a share of its width, and the margin that they need. */
export function rowLabels(names: readonly string[], width: number): { labels: string[]; margin: number } {
  const labels = names.map((name) => fitted(name, 0.33 * width));
  return { labels, margin: Math.max(...labels.map((text) => textWidth(text))) + 12 };
}

/** An agent's name with its place in the standings, which tells it from the others even when the name is cut. */
export function ranked(agent: string, place: number): string {
  return `${place + 1}. ${agent}`;
}

/** A line of text for an SVG. `y` is its baseline. */
export function textAt(
  x: number,
  y: number,
  text: string,
  { size = FONT_SIZE, bold = false, fill = INK } = {},
): string {
  const weight = bold ? ' font-weight="600"' : '';
  return `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}"${weight}>${escaped(text)}</text>`;
}

export function placed(x: number, y: number, content: string): string {
  return `<g transform="translate(${x},${y})">${content}</g>`;
}

/** Each name with a swatch of its `colourAt`, in as many lines as the width needs. */
export function legend(names: readonly string[], width: number): { content: string; height: number } {
  const line = FONT_SIZE + 8;
  let [x, y] = [0, 0];
  const entries = names.map((name, place) => {
    const text = clipped(name, 60);
    const length = 16 + textWidth(text);
    if (x > 0 && x + length > width) [x, y] = [0, y + line];
    const entry = placed(x, y, `<rect width="11" height="11" fill="${colourAt(place)}"/>${textAt(16, 10, text)}`);
    x += length + 16;
    return entry;
  });
  return { content: entries.join(''), height: y + line };
}

/** The picture with a legend of the names above it. */
export function withLegend(names: readonly string[], { content, width, height }: Picture): Picture {
  const swatches = legend(names, width);
  return { content: swatches.content + placed(0, swatches.height, content), width, height: swatches.height + height };
}

/** An SVG that can stand alone as a file. It has a white background, so that it also reads on a dark page. */
export function svgFile(title: string, width: number, height: number, content: string): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONT}">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="white"/>`,
    content,
    '</svg>\n',
  ].join('\n');
}
