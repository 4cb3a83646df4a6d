import { fitted, textWidth } from '../svg.js';

/** The inside of an SVG, and its size. */
export interface Picture {
  readonly content: string;
  readonly width: number;
  readonly height: number;
}

export interface Table {
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** One section of a report. Its texts are plain, and are escaped by whoever sets them. */
export interface Chart {
  /** What `--svg` calls it, and its anchor in the page. */
  readonly name: string;
  readonly title: string;
  /** How to read it. */
  readonly about: string;
  /** The picture is wider than `width` only if it could not be read otherwise. */
  draw(width: number): Picture;
  /** The figures behind the picture. */
  readonly table?: Table;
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
