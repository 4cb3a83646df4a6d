import * as Plot from '@observablehq/plot';
// This is the library in one file, which loads in a third of the time.
import { parseHTML } from 'linkedom/worker';
import { FONT, FONT_SIZE, INK } from './svg.js';

const { document } = parseHTML('<!doctype html><html><body></body></html>');

/**
 * Draws a chart as the text of one `<svg>` element. Plot escapes text but not attributes, so give users' text only to
 * labels, ticks and text marks. Ask for no title or legend, which make an HTML figure: see `legend`.
 */
export function drawPlot(options: Plot.PlotOptions): string {
  const style = { fontFamily: FONT, fontSize: `${FONT_SIZE}px`, color: INK };
  return Plot.plot({ document, style, ...options }).outerHTML;
}
