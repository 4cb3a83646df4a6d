import { FAINT_INK, FONT, INK } from './svg.js';

/** In pixels: of a picture in a window of each size, and of one that is a file of its own. */
export const WIDTHS = { wide: 896, middling: 580, narrow: 328, file: 704 } as const;

const PAD = 16;
/** The page's margins, and room for a scroll bar. */
const SPARE = 2 * PAD + 16;

export const STYLE = `
:root { color-scheme: only light; }
body { max-width: ${WIDTHS.wide}px; margin: 0 auto; padding: ${PAD}px; font: 15px/1.5 ${FONT}; color: ${INK}; background: white; }
h1 { margin: 16px 0 0; font-size: 26px; line-height: 1.25; }
h2 { margin: 40px 0 0; font-size: 19px; }
h1, p, tbody th { overflow-wrap: anywhere; }
p { margin: 4px 0 12px; color: ${FAINT_INK}; }
nav { display: flex; flex-wrap: wrap; gap: 2px 16px; font-size: 13px; }
a, summary { color: #0063a0; }
summary { margin-top: 12px; cursor: pointer; }
.warning, .sample { padding: 8px 12px; border-left: 4px solid; color: ${INK}; }
.warning { border-color: #e69f00; background: #fff6e0; }
.sample { margin-top: 40px; border-color: #5b7083; background: #f1f4f7; }
figure, .table { margin: 0; overflow-x: auto; }
table { margin-top: 12px; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 8px; border-bottom: 1px solid #e2e2e2; text-align: right; white-space: nowrap; }
th:first-child { min-width: 6.5em; padding-left: 0; text-align: left; white-space: normal; }
thead th { border-color: ${FAINT_INK}; vertical-align: bottom; white-space: normal; }
tbody th { font-weight: normal; }
footer { margin: 40px 0; }
footer td { white-space: normal; overflow-wrap: anywhere; }
figure > svg { display: none; }
@media (width < ${WIDTHS.middling + SPARE}px) { figure > .narrow { display: block; } }
@media (${WIDTHS.middling + SPARE}px <= width < ${WIDTHS.wide + SPARE}px) { figure > .middling { display: block; } }
@media (${WIDTHS.wide + SPARE}px <= width) { figure > .wide { display: block; } }
@media print { section { break-inside: avoid; } }
`;
