import { ACTION_TYPES, type TileType } from '../../../../engine/nimonspoli/board.js';
import type { Findings } from '../../../../support/file-faults.js';
import { quoted } from '../../../../support/text.js';
import { asWord, type BoardFile, numberAt, plainTile, type TileRow, tableOf } from './rows.js';

/** The code of each tile that is no property, and then the other words that files have for it. */
const WORDS: Record<(typeof ACTION_TYPES)[number], readonly string[]> = {
  go: ['GO', 'START', 'MULAI', 'PETAKMULAI'],
  jail: ['PEN', 'JAIL', 'PRISON', 'PENJARA'],
  parking: ['BBP', 'FREEPARKING', 'PARKING', 'BEBASPARKIR'],
  goToJail: ['PPJ', 'GOTOJAIL', 'PERGIKEPENJARA', 'PETAKPERGIKEPENJARA'],
  incomeTax: ['PPH', 'TAXPPH', 'PPHTAX', 'PAJAKPPH', 'INCOMETAX', 'TAXINCOME', 'PAJAKPENGHASILAN'],
  luxuryTax: ['PBM', 'TAXPBM', 'PBMTAX', 'PAJAKPBM', 'LUXURYTAX', 'TAXLUXURY', 'PAJAKBARANGMEWAH'],
  festival: ['FES', 'FESTIVAL'],
  chance: ['KSP', 'CHANCE', 'KESEMPATAN'],
  chest: ['DNU', 'COMMUNITYCHEST', 'COMMUNITY', 'CHEST', 'DANAUMUM'],
};
const COLUMNS = ['ID', 'KODE', 'NAMA', 'JENIS_PETAK', 'WARNA'];
const CODES = ACTION_TYPES.map((type) => WORDS[type][0]).join(', ');

/** The tile that the code names, or else the kind, or else the name. A number after the word only tells two such tiles apart. */
export function actionTypeOf(code = '', kind = '', name = ''): TileType | undefined {
  return typeNamed(code) ?? typeNamed(kind) ?? typeNamed(name);
}

function typeNamed(text: string): TileType | undefined {
  const word = /^(\D*)\d*$/.exec(text.toUpperCase().replace(/[\s_-]/g, ''))?.[1] ?? '';
  return ACTION_TYPES.find((type) => WORDS[type].includes(word));
}

/** With a layout, `placed` is false and the IDs mean nothing. */
export function readActions(file: BoardFile, placed: boolean, findings: Findings): TileRow[] {
  return tableOf(file, COLUMNS, isActionRow, findings).map((row) => {
    const id = placed ? numberAt(row, 0, 'ID', findings) : undefined;
    const [, code = '', name = '', kind = '', colour] = row.cells;
    const type = code === '' ? undefined : actionTypeOf(code, kind, name);
    if (type === undefined) {
      const cause = `no tile is known by the code ${quoted(code)}, the kind ${quoted(kind)} or the name ${quoted(name)}; the codes are ${CODES}`;
      findings.fault(row, 'unknownName', cause);
    }
    return { row, id, code: asWord(code), tile: type && plainTile(code, name, type, colour) };
  });
}

function isActionRow([id, code, name, kind]: readonly string[]): boolean {
  return /\d/.test(id) && actionTypeOf(code, kind, name) !== undefined;
}
