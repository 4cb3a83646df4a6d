import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readBoard } from '../../../../src/games/nimonspoli/files/board-folder.js';
import { ROOT } from '../../../support/command.js';
import { DEFAULT, EDITORS, edit, filesOf, folderOf, ISLANDS } from './support.js';

const files = filesOf(ISLANDS);
const layout = { ...files, ...filesOf(join(ISLANDS, 'layout')) };
const islands = readBoard(ISLANDS);
const standard = readBoard();
const read = (changes: Parameters<typeof folderOf>[0], base = files) => readBoard(folderOf({ ...base, ...changes }));
const everyFile = (change: (text: string) => string | Uint8Array, base = files) =>
  read(Object.fromEntries(Object.entries(base).map(([name, text]) => [name, change(text)])));
const withProperty = (from: string | RegExp, to: string) =>
  read({ 'property.txt': edit(files['property.txt'], from, to) });
const codesOf = ({ board }: typeof islands) => board.tiles.map(({ code }) => code).join(' ');

describe('the boards that ship, and the samples', () => {
  test.each([
    ['default', 40],
    ['small', 20],
    ['large', 60],
  ])('%s has %i tiles and no warning', (name, size) => {
    const { board, warnings } = readBoard(join(ROOT, 'config', name));
    expect([board.tiles.length, warnings]).toEqual([size, []]);
  });

  test('islands is read column by column', () => {
    expect(codesOf(islands)).toBe('GO AMB DNU TTE SKT PEN KPG FES END GAS BBP KSP PDG JMB SPS PPJ PPH PTK DNU BJM');
    expect(islands.board.tiles[3]).toEqual({
      ...{ code: 'TTE', name: 'TERNATE', type: 'street', colour: 'COKLAT' },
      ...{ price: 80, mortgage: 50, houseCost: 50, hotelCost: 50, rents: [10, 60, 110, 160, 210, 260] },
    });
    expect(islands.board.tiles[4]).toMatchObject({ name: 'STASIUN KOTA', type: 'railroad', price: 0, mortgage: 40 });
    expect(islands.board).toMatchObject({ railroadRents: [25, 50, 100, 200], utilityFactors: [4, 10] });
    expect(islands.settings).toEqual({ ...standard.settings, MAX_TURN: 20, SALDO_AWAL: 1200 });
  });

  test.each(['windows', 'elided', 'half-elided', 'from-zero', 'layout'])('islands/%s is the same board', (name) => {
    const { board, settings, warnings } = readBoard(join(ISLANDS, name));
    const tiles = board.tiles.map((tile) => ({ ...tile, code: tile.code.replace(/\d$/, '') }));
    expect([{ ...board, tiles }, settings]).toEqual([islands.board, islands.settings]);
    expect(warnings[0]).toMatch(/parent folder.*railroad.txt, utility.txt, tax.txt, special.txt, misc.txt/);
    expect(warnings).toHaveLength(name.endsWith('elided') ? 2 : 1);
  });
});

describe('the same files, saved another way', () => {
  const reversed = (text: string) => {
    const [header, ...rows] = text.trimEnd().split('\n');
    return [header, ...rows.reverse()].join('\n');
  };
  const forms = {
    ...EDITORS,
    'no header': (text: string) => edit(text, /^.*\n/, ''),
    'a # header': (text: string) => `# ${text}`,
    'a misspelt header': (text: string) => edit(text, /^.*/, 'NOMOR KDOE GAJI_AWAL'),
    'a title': (text: string) => `Papan kepulauan, edisi 2026\n${text}`,
    'a title that starts with a number': (text: string) => `2026 papan kepulauan\n${text}`,
    'remarks after the rows': (text: string) => text.replaceAll('\n', '  # dicek 2 kali\n'),
    'rows out of order': reversed,
    commas: (text: string) => text.replaceAll(' ', ','),
    'commas and spaces': (text: string) => text.replaceAll(' ', ', '),
    'semicolons and empty cells': (text: string) => `sep=;\n${text.replaceAll(' ', ';').replaceAll('\n', ';;\n;;;\n')}`,
    'quotes and commas': (text: string) => text.replace(/\S+/g, '"$&"').replaceAll(' ', ','),
    'quotes and tabs': (text: string) => text.replace(/\S+/g, '"$&"').replaceAll(' ', '\t'),
    'two decimals': (text: string) => text.replace(/\b\d+\b/g, '$&.00'),
  };
  test.each(Object.entries(forms))('%s', (_, form) => expect(everyFile(form)).toEqual(islands));

  test.each(Object.entries(EDITORS))('a layout with %s', (_, form) => {
    expect(everyFile(form, layout)).toEqual(read({}, layout));
  });

  test('letter case changes only the names', () => {
    const tiles = islands.board.tiles.map((tile) => ({ ...tile, name: tile.name.toLowerCase() }));
    expect(everyFile((text) => text.toLowerCase())).toEqual({ ...islands, board: { ...islands.board, tiles } });
    const upper = Object.entries(files).map(([name, text]) => [name.toUpperCase(), text]);
    expect(readBoard(folderOf(Object.fromEntries(upper)))).toEqual(islands);
  });

  test.each([
    ['2,AMB,"Ambon, ""Manise""",STREET,COKLAT,60,40,50,50,5,25,45,65,85,105', 'Ambon, "Manise"'],
    ['2\tAMB\tKota Ambon\tSTREET\tCOKLAT\t60\t40\t50\t50\t5\t25\t45\t65\t85\t105', 'Kota Ambon'],
    ['2 AMB Ambon,_Maluku STREET COKLAT 60 40 50 50 5 25 45 65 85 105', 'Ambon, Maluku'],
    ['2 AMB \x1b[2JAmbon STREET COKLAT 60 40 50 50 5 25 45 65 85 105', '\\u001b[2JAmbon'],
  ])('the name in %j', (row, name) => {
    expect(withProperty(/^2 AMB.*/m, row).board.tiles[1]).toEqual({ ...islands.board.tiles[1], name });
  });

  test("Windows' own code page", () => {
    const text = edit(edit(files['property.txt'], '25 45 65 85', '\x85'), 'AMBON', 'AMB\xd3N');
    const { board } = read({ 'property.txt': Buffer.from(text, 'latin1') });
    expect(board.tiles[1]).toEqual({ ...islands.board.tiles[1], name: 'AMBÓN' });
  });

  test('columns are by position, and a header in another order is warned of', () => {
    const { settings, warnings } = read({ 'misc.txt': 'SALDO_AWAL MAX_TURN\n20 1200' });
    expect([settings, warnings]).toEqual([islands.settings, [expect.stringMatching(/misc.txt, line 1.*by position/)]]);
  });
});

describe('what files leave out or add', () => {
  test("elided rents are the default board's where they match, and otherwise a straight line", () => {
    const elided = filesOf(DEFAULT)['property.txt'].replace(/( \d+ \d+ \d+ \d+ \d+)( \d+){4}( \d+)$/gm, '$1 ...$3');
    const { board, warnings } = read({ 'property.txt': edit(elided, '2 ... 250', '2 ... 251') }, filesOf(DEFAULT));
    expect(board.tiles[1].rents).toEqual([2, 51, 101, 151, 201, 251]);
    expect(board.tiles.slice(2)).toEqual(standard.board.tiles.slice(2));
    expect(warnings).toHaveLength(1);
  });

  test.each(['40', '0 40 0 0 0 0 0 0 0 0', '0 40 0 0'])('a railroad row that ends in %s', (numbers) => {
    expect(withProperty('DEFAULT 0 40', `DEFAULT ${numbers}`)).toEqual(islands);
  });

  test('streets that share any word share a colour', () => {
    const { tiles } = withProperty(/MERAH_MUDA([\s\S]*)MERAH_MUDA/, 'Pink$1PINK').board;
    expect([tiles[6].colour, tiles[8].colour]).toEqual(['PINK', 'PINK']);
  });

  test.each([
    ['X1', 'TAX_PPH', 'incomeTax'],
    ['X1', 'COMMUNITY_CHEST', 'chest'],
    ['X1', 'go_to_jail', 'goToJail'],
    ['X1', 'free_parking', 'parking'],
    ['KSP2', 'KARTU', 'chance'],
    ['PBM', 'CHANCE', 'luxuryTax'],
  ])('the code %s of kind %s is %s', (code, kind, type) => {
    const { board } = read({ 'aksi.txt': edit(files['aksi.txt'], 'FES Festival FESTIVAL', `${code} Petak ${kind}`) });
    expect(board.tiles[7]).toMatchObject({ code, type });
  });

  test('board order runs from GO, wherever the files put it', () => {
    const turned = `BJM\n${edit(layout['board.txt'], 'BJM', '')}`;
    expect(read({ 'board.txt': turned }, layout)).toEqual(read({}, layout));
  });

  test('a layout may have more columns, in any order of rows, and then needs no aksi.txt', () => {
    const rows = islands.board.tiles.map(({ code, type }, at) => `${at} ${code} Nama ${type}`);
    const wide = read({ 'board.txt': ['POS CODE NAME TYPE', ...rows.reverse()].join('\n'), 'aksi.txt': undefined });
    expect(wide.board.tiles.map(({ type }) => type)).toEqual(islands.board.tiles.map(({ type }) => type));
    expect(codesOf(wide)).toBe(codesOf(islands));
  });

  test('a property that the layout leaves out is not in play', () => {
    expect(codesOf(read({ 'board.txt': edit(layout['board.txt'], 'AMB', 'FES1') }, layout))).toMatch(/^GO FES1 DNU1/);
  });

  test("with no aksi.txt, properties at the default board's IDs get its other tiles", () => {
    const { board, warnings } = read({ 'aksi.txt': undefined }, filesOf(DEFAULT));
    expect([board, warnings]).toEqual([standard.board, [expect.stringContaining('no aksi.txt')]]);
  });

  test("a missing file is the parent folder's, or else the default", () => {
    const { 'misc.txt': _, 'tax.txt': __, ...parent } = files;
    const dir = folderOf({ ...parent, 'special.txt': '7 8', 'quick/misc.txt': '-1 500', 'quick/notes.txt': '?' });
    const { board, settings, warnings } = readBoard(join(dir, 'quick'));
    expect(board).toEqual(islands.board);
    expect(settings).toMatchObject({ MAX_TURN: -1, SALDO_AWAL: 500, GO_SALARY: 7, PPH_FLAT: 150 });
    expect(warnings).toEqual([
      expect.stringMatching(/parent.*property.txt/),
      expect.stringMatching(/default.*tax.txt/),
    ]);
  });

  test("the parent's layout is not laid over a folder's own tiles", () => {
    const own = { 'own/property.txt': files['property.txt'], 'own/aksi.txt': files['aksi.txt'] };
    expect(readBoard(join(folderOf({ ...layout, ...own }), 'own')).board).toEqual(islands.board);
  });

  test('a board needs no go-to-jail tile and no railroad, and its rent tables may be long', () => {
    const { board, warnings } = read({
      'aksi.txt': edit(files['aksi.txt'], 'PPJ', 'FES'),
      'property.txt': edit(files['property.txt'], /RAILROAD/g, 'UTILITY'),
      'railroad.txt': 'JUMLAH_RAILROAD BIAYA_SEWA',
      'utility.txt': '1 4\n2 10\n3 15\n4 20',
    });
    expect([board.railroadRents, board.utilityFactors, warnings]).toEqual([[], [4, 10, 15, 20], []]);
  });

  test('a street that mortgages for more than its price is warned of', () => {
    expect(withProperty('60 40', '60 61').warnings).toEqual([expect.stringMatching(/line 2: AMB.*prints money/)]);
  });
});
