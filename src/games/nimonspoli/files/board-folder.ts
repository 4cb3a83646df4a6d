import { join } from 'node:path';
import type { Board, Tile } from '../../../engine/nimonspoli/board.js';
import { SETTINGS, type Settings } from '../../../engine/nimonspoli/settings.js';
import { defaultsOf } from '../../../engine/parameters.js';
import { FileError, Findings, refuse } from '../../../support/file-faults.js';
import { packagePath } from '../../../support/package.js';
import { printable } from '../../../support/text.js';
import { readText } from '../../../support/text-file.js';
import { FILE_NAMES, type FileName, type Folder, openFolder, openParent } from './boards/listing.js';
import type { BoardFile } from './boards/rows.js';
import { readRentTable, readSettings, SETTING_FILES } from './boards/tables.js';
import { readTiles } from './boards/tiles.js';

const MOST_MEGABYTES = 1;
const TILE_FILES: readonly FileName[] = ['property.txt', 'aksi.txt', 'board.txt'];
const RENT_FILES = {
  railroad: ['JUMLAH_RAILROAD', 'BIAYA_SEWA'],
  utility: ['JUMLAH_UTILITY', 'FAKTOR_PENGALI'],
} as const;

/** The board in a folder, or else the default one. The error lists all of the folder's faults. */
export function readBoard(dir = defaultDir()): { board: Board; settings: Settings; warnings: string[] } {
  const findings = new Findings();
  const files = gather(dir, findings);
  const tiles = tilesOf(dir, files, findings);

  const rentsFor = (type: keyof typeof RENT_FILES): number[] => {
    const file = load(files.get(`${type}.txt`), findings);
    if (file === undefined) return [];
    const table = readRentTable(file, RENT_FILES[type], findings);
    if (table.length === 0 && tiles.some((tile) => tile.type === type)) {
      findings.fault(file, 'missing', `the board has a ${type}, but no row gives ${RENT_FILES[type].join(' ')}`);
    }
    return table;
  };
  const board = { tiles, railroadRents: rentsFor('railroad'), utilityFactors: rentsFor('utility') };

  const settings = defaultsOf(SETTINGS);
  for (const [name, columns] of Object.entries(SETTING_FILES)) {
    const file = load(files.get(name as FileName), findings);
    if (file !== undefined) Object.assign(settings, readSettings(file, columns, findings));
  }
  findings.throwIfFaulty();
  return { board, settings, warnings: findings.warnings };
}

function defaultDir(): string {
  return packagePath('config', 'default');
}

/** The folder's files, with those that it lacks taken from its parent, or else from the default board. */
function gather(dir: string, findings: Findings): Folder {
  const files = new Map(openFolder(dir));
  if (files.size === 0) refuse({ source: dir }, 'missing', `not a board: it has none of ${FILE_NAMES.join(', ')}`);
  const hasTiles = TILE_FILES.some((name) => files.has(name));
  let lacking = FILE_NAMES.filter((name) => (TILE_FILES.includes(name) ? !hasTiles : !files.has(name)));

  const borrow = (lender: Folder, label: string): void => {
    // The files that give the tiles only make sense together.
    const lends = (name: FileName): boolean => lender.has(TILE_FILES.includes(name) ? 'property.txt' : name);
    const taken = [...lender].filter(([name]) => lacking.includes(name) && lends(name));
    lacking = lacking.filter((name) => !lends(name));
    for (const [name, path] of taken) files.set(name, path);
    const names = taken.map(([name]) => name).join(', ');
    if (taken.length > 0) findings.warn({ source: dir }, `missing here, and taken from ${label}: ${names}`);
  };
  if (lacking.length > 0) borrow(openParent(dir), `the parent folder, ${printable(join(dir, '..'))}`);
  if (lacking.length > 0) borrow(openFolder(defaultDir()), 'the default board');
  return files;
}

function tilesOf(dir: string, files: Folder, findings: Findings): Tile[] {
  if (!files.has('property.txt')) {
    const cause = `there is no property.txt, and the files that give the tiles (${TILE_FILES.join(', ')}) must be in one folder`;
    findings.fault({ source: dir }, 'missing', cause);
  }
  const [properties, actions, layout] = TILE_FILES.map((name) => load(files.get(name), findings));
  if (properties === undefined || findings.faults.length > 0) return [];
  return readTiles({ properties, actions, layout }, () => readBoard().board.tiles, findings);
}

function load(source: string | undefined, findings: Findings): BoardFile | undefined {
  try {
    return source === undefined ? undefined : { source, text: readText(source, MOST_MEGABYTES) };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    findings.faults.push(...error.faults);
    return undefined;
  }
}
