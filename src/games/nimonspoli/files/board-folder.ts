import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Board, Tile } from '../../../engine/nimonspoli/board.js';
import { SETTINGS, type Settings } from '../../../engine/nimonspoli/settings.js';
import { defaultsOf, type Values } from '../../../engine/parameters.js';
import { causeOf, codeOf } from '../../../support/errors.js';
import { FileError, Findings, refuse } from '../../../support/file-faults.js';
import { locatePath, packagePath } from '../../../support/package.js';
import { printable } from '../../../support/text.js';
import { readText } from '../../../support/text-file.js';
import { mortgageProfit } from './boards/properties.js';
import type { BoardFile } from './boards/rows.js';
import { readRules, readSet, withValues } from './boards/settings.js';
import { readRentTable, readSettings, SETTING_FILES } from './boards/tables.js';
import { readTiles } from './boards/tiles.js';

export const FILE_NAMES = [
  'property.txt',
  'aksi.txt',
  'board.txt',
  'railroad.txt',
  'utility.txt',
  'tax.txt',
  'special.txt',
  'misc.txt',
  'rules.txt',
] as const;
type FileName = (typeof FILE_NAMES)[number];

/** The path of each of a board's files that the folder has. */
type Folder = ReadonlyMap<FileName, string>;

function openFolder(dir: string): Folder {
  try {
    return filesIn(dir);
  } catch (error) {
    const cause = codeOf(error) === 'ENOTDIR' ? 'a board is a folder, and this is not one' : causeOf(error);
    refuse({ source: dir }, 'unreadable', `cannot be read as a board: ${cause}`);
  }
}

/** The user did not name the parent, so one that cannot be listed simply has no files. */
function openParent(dir: string): Folder {
  try {
    return filesIn(join(dir, '..'));
  } catch {
    return new Map();
  }
}

function filesIn(dir: string): Folder {
  const entries = readdirSync(dir).sort();
  const find = (name: string): string | undefined =>
    entries.includes(name) ? name : entries.find((entry) => entry.toLowerCase() === name);
  const files = new Map<FileName, string>();
  for (const name of FILE_NAMES) {
    const entry = find(name) ?? (name === 'aksi.txt' ? find('action.txt') : undefined);
    if (entry !== undefined) files.set(name, join(dir, entry));
  }
  return files;
}

const MOST_MEGABYTES = 1;
const TILE_FILES: readonly FileName[] = ['property.txt', 'aksi.txt', 'board.txt'];
const RENT_FILES = {
  railroad: ['JUMLAH_RAILROAD', 'BIAYA_SEWA'],
  utility: ['JUMLAH_UTILITY', 'FAKTOR_PENGALI'],
} as const;

/** The board in a folder, or else the default one, with what the user has `set`. The error lists all of the folder's faults. */
export function readBoard(folder?: string, set: Values = {}): { board: Board; settings: Settings; warnings: string[] } {
  const dir = folder === undefined ? defaultDir() : locatePath(folder);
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
  // A rule may name a tile, so the rules can be read only once the board has no faults.
  findings.throwIfFaulty();
  const rules = load(files.get('rules.txt'), findings);
  const values = rules && readRules(rules, board, findings);
  findings.throwIfFaulty();
  const setup = withValues({ board, settings }, { ...values, ...readSet(board, set) });
  for (const [at, tile] of setup.board.tiles.entries()) {
    const profit = mortgageProfit(tile);
    if (profit && !mortgageProfit(tiles[at])) findings.warnings.push(`as set, ${profit}`);
  }
  return { ...setup, warnings: findings.warnings };
}

function defaultDir(): string {
  return packagePath('config', 'default');
}

/** The folder's files, with those that it lacks taken from its parent, or else from the default board. */
function gather(dir: string, findings: Findings): Folder {
  const files = new Map(openFolder(dir));
  if (files.size === 0) refuse({ source: dir }, 'missing', `not a board: it has none of ${FILE_NAMES.join(', ')}`);
  const hasTiles = TILE_FILES.some((name) => files.has(name));
  // Rules may name tiles, so rules.txt is borrowed only together with the tiles of its own folder.
  const goesWithTiles = (name: FileName): boolean => TILE_FILES.includes(name) || name === 'rules.txt';
  let lacking = FILE_NAMES.filter((name) => !files.has(name) && !(hasTiles && goesWithTiles(name)));
  const isVariant = files.size === 1 && files.has('rules.txt');

  const borrow = (lender: Folder, label: string | undefined): void => {
    // The files that give the tiles only make sense together.
    const lends = (name: FileName): boolean => lender.has(goesWithTiles(name) ? 'property.txt' : name);
    const taken = [...lender].filter(([name]) => lacking.includes(name) && lends(name));
    lacking = lacking.filter((name) => !lends(name));
    for (const [name, path] of taken) files.set(name, path);
    const names = taken.map(([name]) => name).join(', ');
    if (taken.length > 0 && label) findings.warn({ source: dir }, `missing here, and taken from ${label}: ${names}`);
  };
  if (lacking.length > 0) borrow(openParent(dir), `the parent folder, ${printable(join(dir, '..'))}`);
  if (lacking.length > 0) borrow(openFolder(defaultDir()), isVariant ? undefined : 'the default board');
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
    if (source === undefined) return undefined;
    // The default board is known to be UTF-8, and detecting an encoding would slow the start of every run.
    const ships = source.startsWith(packagePath('config', 'default', sep));
    return { source, text: ships ? readFileSync(source, 'utf8') : readText(source, MOST_MEGABYTES) };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    findings.faults.push(...error.faults);
    return undefined;
  }
}
