// The entry point of the page's script: each game's part of the page, as `index.ts` lists the rest of it.
import { mount } from '../ui/web/page/app.js';
import { viewerTab } from '../ui/web/viewer/tab.js';
import { tableTab } from './nimonspoli/web/page/screen.js';
import { TableReplay } from './nimonspoli/web/replay.js';
import { sudokuTab } from './sudoku/web/screen.js';

await mount([tableTab, viewerTab({ nimonspoli: TableReplay }), sudokuTab]);
