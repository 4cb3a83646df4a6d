import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../../src/agents/random.js';
import { Luck } from '../../../../src/engine/luck.js';
import type { Action } from '../../../../src/engine/nimonspoli/actions.js';
import { nimonspoli } from '../../../../src/engine/nimonspoli/game.js';
import { loadKit } from '../../../../src/games/index.js';
import { readBoard } from '../../../../src/games/nimonspoli/files/board-folder.js';
import { checkSetup } from '../../../../src/sim/plan/setup.js';
import { playOut } from '../../../support/play-out.js';
import { damaged, edit, faultsOf, filesOf, folderOf, ISLANDS } from './support.js';

const files = filesOf(ISLANDS);
const layout = { ...files, ...filesOf(join(ISLANDS, 'layout')) };
const faultsIn = (dir: string) =>
  faultsOf(() => readBoard(dir)).map(({ source, line, cause }) => `${basename(source)}:${line ?? ''} ${cause}`);

function play(setup: Omit<ReturnType<typeof readBoard>, 'warnings'>, seed = '') {
  const match = nimonspoli.prepare(setup)(2, Luck.ofBlock(seed));
  return playOut(match, [new Random<Action>(), new Random<Action>()]);
}

test("all of a folder's faults come at once", () => {
  expect(faultsIn(join(ISLANDS, 'broken'))).toEqual([
    expect.stringMatching(/^property.txt:3 .*six rents.*has 5/),
    expect.stringMatching(/^property.txt:5 HARGA_LAHAN.*"14O"/),
    expect.stringMatching(/^aksi.txt:6 .*second jail/),
  ]);
});

const extraTiles = Array.from({ length: 41 }, (_, at) => `${21 + at} FES F FESTIVAL DEFAULT\n`).join('');

test.each<[string, string | RegExp, string, RegExp]>([
  ['property.txt', '85 105', '85 105 125', /^property.txt:2 .*has 7/],
  ['property.txt', '60 40', '-60 40', /^property.txt:2 HARGA_LAHAN.*"-60"/],
  ['property.txt', '60 40', '60 40.5', /^property.txt:2 NILAI_GADAI.*"40.5"/],
  ['property.txt', '60 40', '60 #N/A', /^property.txt:2 NILAI_GADAI.*"#N\/A"/],
  ['property.txt', '1800', '1000001', /^property.txt:12 RENT_L5.*1,000,000/],
  ['property.txt', '1800', '1.800', /^property.txt:12 RENT_L5.*no separator/],
  ['property.txt', 'DEFAULT 0 40', 'DEFAULT', /^property.txt:4 NILAI_GADAI is missing/],
  ['property.txt', 'STASIUN_KOTA', 'STASIUN KOTA', /^property.txt:4 JENIS.*space in a name/],
  ['property.txt', /^2 AMB.*/m, '2 AMB AMBON', /^property.txt:2 JENIS/],
  ['property.txt', '2 AMB', '2O AMB', /^property.txt:2 ID.*"2O"/],
  ['property.txt', '20 BJM', '22 BJM', /^property.txt:12 .*gap.*20 to 21/],
  ['property.txt', '20 BJM', '19 BJM', /^aksi.txt:10 ID 19 is used twice.*property.txt, line 12/],
  ['property.txt', 'TTE', 'amb', /^property.txt:3 .*"AMB" is used twice.*line 2/],
  ['property.txt', 'BJM', 'DNU', /^property.txt:12 .*"DNU" is used twice/],
  ['property.txt', /^20 BJM.*/m, '', /^property.txt: .*19 tiles/],
  ['aksi.txt', /$/, extraTiles, /^aksi.txt:51 .*61 tiles/],
  ['aksi.txt', '1 GO', '1 BBP', /^aksi.txt: .*no GO/],
  ['aksi.txt', '11 BBP', '11 GO', /^aksi.txt:6 .*second GO/],
  ['aksi.txt', '6 PEN', '6 BBP', /^aksi.txt: .*no jail/],
  ['aksi.txt', '17 PPH Pajak_Penghasilan', '17 XYZ Pajak', /^aksi.txt:9 .*"XYZ".*"PAJAK"/],
  ['tax.txt', '150 10', '150 101', /^tax.txt:2 PPH_PERSENTASE.*0 to 100/],
  ['misc.txt', '20 1200', '20', /^misc.txt:2 SALDO_AWAL is missing/],
  ['misc.txt', '20 1200', 'dua 1200', /^misc.txt:2 MAX_TURN.*"dua"/],
  ['misc.txt', '20 1200', '20 1 200', /^misc.txt:2 3 columns/],
  ['misc.txt', '20 1200', '20 1200\n30 900', /^misc.txt:3 a second row/],
  ['misc.txt', '20 1200', '', /^misc.txt: .*no row/],
  ['railroad.txt', '2 50\n', '', /^railroad.txt:3 .*gap/],
  ['utility.txt', /\n[\s\S]*/, '', /^utility.txt: the board has a utility/],
  ['board.txt', 'TTE', 'ZZZ', /^board.txt:4 .*"ZZZ" is defined in neither/],
  ['board.txt', 'TTE', 'AMB', /^board.txt:4 .*"AMB" is used twice/],
  ['board.txt', /^([\s\S]*)BJM/, 'BJN\nBJM\n$1', /^board.txt:1 .*"BJN"/],
])('%s with a change to %s is refused (%#)', (name, from, to, fault) => {
  const base = name === 'board.txt' ? layout : files;
  expect(faultsIn(folderOf({ ...base, [name]: edit(base[name], from, to) }))).toEqual([expect.stringMatching(fault)]);
});

test.each<[Parameters<typeof folderOf>[0], RegExp]>([
  [{ 'notes.txt': 'hello' }, /not a board: it has none of property.txt/],
  [{ ...files, 'aksi.txt': undefined }, /^property.txt: there is no aksi.txt/],
  [{ ...files, 'property.txt': undefined }, /there is no property.txt/],
  [{ ...files, 'tax.txt': '#'.repeat(2 ** 20 + 1) }, /^tax.txt: .*1 MB/],
  [{ ...files, 'tax.txt': undefined, 'tax.txt/inner': '1' }, /^tax.txt: .*it is a folder/],
])('a folder that cannot be a board is refused: %#', (content, fault) => {
  expect(faultsIn(folderOf(content))).toEqual([expect.stringMatching(fault)]);
});

test('a flood of faults is cut short', () => {
  const dir = folderOf({ ...files, 'railroad.txt': '1 1\n'.repeat(1000) });
  expect(() => readBoard(dir)).toThrow(/^999 faults:(\n.*){50}\n {2}and 949 more$/);
});

test('a board of little but chance tiles does not hang the engine', async () => {
  const setup = readBoard(folderOf({ ...layout, 'board.txt': `GO\nPEN\nSKT\n${'KSP1\n'.repeat(57)}` }));
  expect(play(setup).end).toBeDefined();
});

test.each([
  ['placed by IDs', files],
  ['with a layout', layout],
])('a damaged board %s gives faults, or a board that plays', async (_, base) => {
  const dir = folderOf(base);
  const words = ['GO', 'PEN', 'AMB', 'STREET', 'RAILROAD', '…', 'DNU7', '1000000'];
  const anyFile = fc.constantFrom('property.txt', 'aksi.txt', ...Object.keys(base));
  const harm = anyFile.chain((name) =>
    fc.tuple(fc.constant(name), fc.oneof({ arbitrary: damaged(base[name], words), weight: 9 }, fc.uint8Array())),
  );
  const outcomes = new Set<boolean>();
  await fc.assert(
    fc.asyncProperty(harm, async ([name, content]) => {
      writeFileSync(join(dir, name), content);
      const faults = faultsOf(() => readBoard(dir));
      outcomes.add(faults.length === 0);
      if (faults.length === 0) {
        const { board, settings } = readBoard(dir);
        expect(await checkSetup(await loadKit(), { board, settings }, 'test')).toEqual({ board, settings });
        expect(play({ board, settings: { ...settings, MAX_TURN: 5 } }).end).toBeDefined();
      }
      writeFileSync(join(dir, name), base[name]);
    }),
  );
  expect(outcomes.size).toBe(2);
});
