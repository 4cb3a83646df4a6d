import { accessSync, constants, lstatSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { firstBytesOf } from '../../sim/store/lines.js';
import { causeOf, Failure, InputError } from '../../support/errors.js';
import { replaceFile } from '../../support/replace-file.js';
import { printable } from '../../support/text.js';
import { escaped, FAINT_INK, FONT, INK, type Picture, placed, svgFile, textAt } from './svg.js';

/** What a report says. All its texts are plain, and are escaped here. */
export interface Page {
  readonly title: string;
  readonly about: string;
  /** What the reader must know before trusting the pictures. */
  readonly warnings: readonly string[];
  /** A string is a remark on the charts that follow it. */
  readonly sections: readonly (Chart | string)[];
  /** Tables for the foot of the page, folded away. */
  readonly appendix: readonly Table[];
}

export interface Chart {
  /** What `--svg` calls it, and its anchor in the page. */
  readonly name: string;
  readonly title: string;
  /** How to read it. */
  readonly about: string;
  /** The picture is wider than `width` only if it could not be read otherwise. */
  draw?(width: number): Picture;
  /** The figures behind the picture. */
  readonly tables?: readonly Table[];
}

export interface Table {
  readonly caption?: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** Near the top of every report. It is how an earlier one is told from a file of the user's own. */
const SIGNATURE = '<meta name="generator" content="nimonspoli report">';
/** The page needs no script and no network, and so it is allowed neither. */
export const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
/** A longer table is folded away. */
const OPEN_ROWS = 20;

/** In pixels: of a picture in a window of each size, and of one that is a file of its own. */
const WIDTHS = { wide: 896, middling: 580, narrow: 328, file: 704 } as const;

const PAD = 16;
/** The page's margins, and room for a scroll bar. */
const SPARE = 2 * PAD + 16;

const STYLE = `
:root { color-scheme: only light; }
body { max-width: ${WIDTHS.wide}px; margin: 0 auto; padding: ${PAD}px; font: 15px/1.5 ${FONT}; color: ${INK}; background: white; }
h1 { margin: 16px 0 0; font-size: 26px; line-height: 1.25; }
h2 { margin: 40px 0 0; font-size: 19px; }
h1, p, tbody th { overflow-wrap: anywhere; }
p { margin: 4px 0 12px; color: ${FAINT_INK}; }
nav { display: flex; flex-wrap: wrap; gap: 2px 16px; font-size: 13px; }
a, summary { color: #0063a0; }
summary { margin-top: 12px; cursor: pointer; }
.warning, .remark { padding: 8px 12px; border-left: 4px solid; color: ${INK}; }
.warning { border-color: #e69f00; background: #fff6e0; }
.remark { margin-top: 40px; border-color: #5b7083; background: #f1f4f7; }
figure, .table { margin: 0; overflow-x: auto; }
table { margin-top: 12px; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 8px; border-bottom: 1px solid #e2e2e2; text-align: right; white-space: nowrap; }
th:first-child { min-width: 6.5em; padding-left: 0; text-align: left; white-space: normal; }
thead th { border-color: ${FAINT_INK}; vertical-align: bottom; white-space: normal; }
tbody th { font-weight: normal; }
caption { text-align: left; font-weight: 600; }
footer { margin: 40px 0; }
footer td { white-space: normal; overflow-wrap: anywhere; }
figure > svg { display: none; }
@media (width < ${WIDTHS.middling + SPARE}px) { figure > .narrow { display: block; } }
@media (${WIDTHS.middling + SPARE}px <= width < ${WIDTHS.wide + SPARE}px) { figure > .middling { display: block; } }
@media (${WIDTHS.wide + SPARE}px <= width) { figure > .wide { display: block; } }
@media print { section { break-inside: avoid; } }
`;

export function drawPage({ title, about, warnings, sections, appendix }: Page): string {
  const links = chartsIn(sections).map(({ name, title }) => `<a href="#${name}">${escaped(title)}</a>`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${SIGNATURE}
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<h1>${escaped(title)}</h1>
<p>${escaped(about)}</p>
${warnings.map((warning) => `<p class="warning">${escaped(warning)}</p>`).join('\n')}
<nav>${links.join(' ')}</nav>
</header>
<main>
${sections.map((part) => (typeof part === 'string' ? `<p class="remark">${escaped(part)}</p>` : sectionOf(part))).join('\n')}
</main>
<footer>${appendix.map(folded).join('\n')}</footer>
</body>
</html>
`;
}

/** One of a page's pictures as a file of its own. */
export function drawSvg({ sections }: Page, wanted: string): string {
  const charts = chartsIn(sections).filter(({ draw }) => draw !== undefined);
  const chart = charts.find(({ name }) => name === wanted);
  if (chart?.draw === undefined) {
    const names = charts.map(({ name }) => name).join(', ');
    throw new InputError(`this report has no chart called ${wanted}. It has: ${names || 'none'}`);
  }
  const [pad, top] = [16, 44];
  const { content, width, height } = chart.draw(WIDTHS.file);
  const parts = textAt(pad, 28, chart.title, { size: 16, bold: true }) + placed(pad, top, content);
  return svgFile(chart.title, width + 2 * pad, top + height + pad / 2, parts);
}

function chartsIn(sections: Page['sections']): Chart[] {
  return sections.filter((part) => typeof part !== 'string');
}

function sectionOf({ name, title, about, draw, tables = [] }: Chart): string {
  return `<section id="${name}">
<h2>${escaped(title)}</h2>
<p>${escaped(about)}</p>
${draw === undefined ? '' : figureOf(title, draw)}
${tables.map((table) => (table.rows.length > OPEN_ROWS ? folded(table) : tableOf(table))).join('\n')}
</section>`;
}

/** The picture is drawn for each width of window, since shrinking one would shrink its text. */
function figureOf(title: string, draw: (width: number) => Picture): string {
  const pictures = (['wide', 'middling', 'narrow'] as const).map((size) => {
    const { content, width, height } = draw(WIDTHS[size]);
    const box = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
    return `<svg class="${size}" role="img" aria-label="${escaped(title)}" ${box}>${content}</svg>`;
  });
  return `<figure>${pictures.join('\n')}</figure>`;
}

function folded({ caption = 'All the figures', ...table }: Table): string {
  return `<details><summary>${escaped(caption)}</summary>${tableOf(table)}</details>`;
}

function tableOf({ caption, header, rows }: Table): string {
  const title = caption === undefined ? '' : `<caption>${escaped(caption)}</caption>`;
  const head = header.map((cell) => `<th scope="col">${escaped(cell)}</th>`).join('');
  const body = rows.map(([name, ...cells]) => {
    return `<tr><th scope="row">${escaped(name)}</th>${cells.map((cell) => `<td>${escaped(cell)}</td>`).join('')}</tr>`;
  });
  return `<div class="table"><table>${title}<thead><tr>${head}</tr></thead><tbody>${body.join('\n')}</tbody></table></div>`;
}

/** Refuses a path that cannot be written, or that holds anything but an earlier report. */
export async function checkDestination(path: string): Promise<void> {
  let free: boolean;
  try {
    accessSync(dirname(path), constants.W_OK);
    free = lstatSync(path, { throwIfNoEntry: false }) === undefined || (await isReport(path));
  } catch (error) {
    throw new InputError(`cannot write ${printable(path)}: ${causeOf(error)}. Choose another place with --out`);
  }
  if (!free) throw new InputError(`${printable(path)} is there, and is not a report. Move it, or choose another --out`);
}

async function isReport(path: string): Promise<boolean> {
  return statSync(path).isFile() && (await firstBytesOf(path, 512)).includes(SIGNATURE);
}

export async function writeReport(path: string, page: string): Promise<void> {
  await checkDestination(path);
  try {
    replaceFile(path, page);
  } catch (error) {
    throw new Failure(`cannot write ${printable(path)}: ${causeOf(error)}`);
  }
}
