import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readBoard } from '../../../../src/games/nimonspoli/files/board-folder.js';
import { formatSave, parseSave, readSave } from '../../../../src/games/nimonspoli/files/saves/index.js';
import { run, scratch } from '../../../support/command.js';
import { filesOf as runFiles, tournament } from '../../../support/runs.js';
import { EDITORS, edit, faultsOf, filesOf, folderOf, ISLANDS, SAVES } from './support.js';

const tileOf = ({ board }, code) => board.tiles.find((tile) => tile.code === code);
const standard = readBoard();

describe('a tile as a setting', () => {
  test('changes that number and no other', () => {
    const set = { 'jkt.PRICE': '500', 'JKT.rent5': 9, 'JKT.houseCost': 1, 'JKT.hotelCost': 2, 'GBR.mortgage': 3 };
    const changed = readBoard(undefined, set);
    const { rents } = tileOf(standard, 'JKT');
    expect(tileOf(changed, 'JKT')).toEqual({
      ...tileOf(standard, 'JKT'),
      price: 500,
      houseCost: 1,
      hotelCost: 2,
      rents: rents.with(5, 9),
    });
    expect(tileOf(changed, 'GBR').mortgage).toBe(3);
    expect(tileOf(changed, 'BGR')).toEqual(tileOf(standard, 'BGR'));
    expect(changed.settings).toEqual(standard.settings);
  });

  test('rentScale multiplies every rent, those that are set too', () => {
    const changed = readBoard(undefined, { rentScale: 1.5, 'GRT.rent1': 20 });
    expect(tileOf(changed, 'GRT').rents).toEqual([3, 30, 45, 135, 240, 375]);
    expect(changed.board).toMatchObject({ railroadRents: [38, 75, 150, 300], utilityFactors: [6, 15] });
  });

  test.each([
    [{ 'JTK.price': 1 }, /unknown property in "JTK.price".*Did you mean JKT/],
    [{ 'JKT.prise': 1 }, /unknown field of JKT.*Did you mean price/],
    [{ 'GBR.rent0': 1 }, /unknown field of GBR.*price, mortgage/],
    [{ rentscal: 2 }, /Did you mean rentScale/],
    [{ 'JKT.price': -1 }, /JKT.price .* from 0 to 1,000,000/],
    [{ rentScale: 1000 }, /makes a rent of/],
  ])('%j is refused', (set, message) => {
    expect(() => readBoard(undefined, set)).toThrow(message);
  });

  test('a price below the mortgage value gets a warning', () => {
    expect(readBoard(undefined, { 'JKT.price': 1 }).warnings).toEqual([expect.stringMatching(/JKT .* prints money/)]);
  });

  test('a save keeps it, and the same flags do not scale it twice', () => {
    const set = { rentScale: 2, 'JKT.rent0': 7 };
    const { save } = readSave(join(SAVES, 'plain.txt'), readBoard(undefined, set), set);
    expect(tileOf(save.setup, 'JKT').rents[0]).toBe(14);
    expect(tileOf(save.setup, 'GRT').rents[0]).toBe(4);
    for (const again of [{}, set]) expect(parseSave(formatSave(save), 'game.txt', standard, again).save).toEqual(save);
    expect(() => parseSave(formatSave(save), 'game.txt', standard, { rentScale: 3 })).toThrow('began with 2');
  });
});

test('a save takes the deck that is set, from its piles before its hands', () => {
  const cardsWith = (set) => {
    const { save, warnings } = readSave(join(SAVES, 'plain.txt'), readBoard(undefined, set), set);
    const { players, deck, discards } = save.position;
    const held = players.flatMap(({ hand }) => hand.map(({ kind }) => kind));
    const count = (kind) => [held, [...deck, ...discards]].map((cards) => cards.filter((card) => card === kind).length);
    return { count, warnings };
  };
  const fewer = cardsWith({ 'cards.move': 1, 'cards.demolition': 0, 'cards.swap': 2 });
  expect(['move', 'demolition', 'swap', 'shield'].map(fewer.count)).toEqual([
    [1, 0],
    [0, 0],
    [0, 2],
    [0, 2],
  ]);
  expect(fewer.warnings).toEqual([]);
  const none = cardsWith({ 'cards.move': 0 });
  expect(none.count('move')).toEqual([0, 0]);
  expect(none.warnings).toEqual([expect.stringContaining('the hands lose 1 MoveCard')]);
});

describe('rules.txt', () => {
  const RULES = 'MAX_TURN=30\njailFreeCard=true\nJKT.price=500\nrentScale=2\n';
  const expected = readBoard(undefined, { MAX_TURN: 30, jailFreeCard: true, 'JKT.price': 500, rentScale: 2 });

  test.each(
    Object.entries({
      ...EDITORS,
      'spaces and remarks': (text) => text.replace(/=(.*)/g, ' = $1  # why'),
      colons: (text) => text.replaceAll('=', ': '),
      flags: (text) => text.replace(/^(?=.)/gm, '--set '),
      quotes: (text) => text.replace(/=(.*)/g, '="$1"'),
      'a spreadsheet': (text) => `key;value\n${text.replaceAll('=', ';')};\n`,
    }),
  )('alone in a folder is a variant of the default board, with %s', (_, saved) => {
    expect(readBoard(folderOf({ 'rules.txt': saved(RULES) }))).toEqual(expected);
  });

  test('goes over the other files, and --set over it', () => {
    const dir = folderOf({ ...filesOf(ISLANDS), 'rules.txt': 'MAX_TURN=30\nSALDO_AWAL=5\nrentScale=2' });
    const read = readBoard(dir, { max_turn: 40, rentScale: 3 });
    expect(read.settings).toMatchObject({ MAX_TURN: 40, SALDO_AWAL: 5 });
    expect(tileOf(read, 'AMB').rents[0]).toBe(15);
  });

  test("is borrowed with its folder's tiles, and not without them", () => {
    const parent = { ...filesOf(ISLANDS), 'rules.txt': 'AMB.price=70' };
    const dir = folderOf({
      ...parent,
      'a/misc.txt': '5 500',
      'b/property.txt': parent['property.txt'],
      'b/aksi.txt': parent['aksi.txt'],
    });
    expect(['a', 'b'].map((name) => tileOf(readBoard(join(dir, name)), 'AMB').price)).toEqual([70, 60]);
  });

  test('has all its faults listed by line', () => {
    const dir = folderOf({ 'rules.txt': 'MAXTURN=3\nGO_SALARY=1,5\nno more auctions\nJAIL_FINE=1\njail_fine=2' });
    expect(faultsOf(() => readBoard(dir)).map(({ line, cause }) => `${line} ${cause}`)).toEqual(
      [/^1 .*Did you mean MAX_TURN/, /^2 .*from 0 to/, /^3 a rule is KEY=VALUE/, /^5 JAIL_FINE is set twice/].map(
        (text) => expect.stringMatching(text),
      ),
    );
  });

  test('plays the games of the same flags, and a run resumes only with its own', async () => {
    const flags = RULES.trim()
      .split('\n')
      .flatMap((rule) => ['--set', rule]);
    const common = ['--agents', 'greedy,cautious', '--games', 20];
    const [set, variant] = await Promise.all([
      tournament([...common, ...flags]),
      tournament([...common, '--config', scratch({ 'rules.txt': RULES })]),
    ]);
    expect(runFiles(variant.folder)).toEqual(runFiles(set.folder));
    const resume = (more) => run(['tournament', '--resume', '--out', set.folder, '--games', 40, ...more]);
    expect((await resume(['--set', 'JKT.price=501'])).stderr).toContain('the board is another');
    expect((await resume(flags)).status).toBe(0);
  });
});

describe('published forms', () => {
  const islands = filesOf(ISLANDS);
  const withRents = (rents) =>
    folderOf({ ...islands, 'property.txt': edit(islands['property.txt'], '5 25 45 65 85 105', rents) });

  test.each([
    ['5 30 … 130', [5, 30, 55, 80, 105, 130]],
    ['5 ... 85 200', [5, 25, 45, 65, 85, 200]],
    ['5…105', [5, 25, 45, 65, 85, 105]],
    ['5 … 25 … … 85', [5, 15, 25, 45, 65, 85]],
  ])('the rents %s', (written, rents) => {
    expect(tileOf(readBoard(withRents(written)), 'AMB').rents).toEqual(rents);
  });

  test.each(['5 … 45 … 105', '5 25 …', '… 105'])('the rents %s are ambiguous', (written) => {
    expect(() => readBoard(withRents(written))).toThrow(/line 2: .*cannot be told which are left out/);
  });

  test('a tile is known by its name when its code and kind are not', () => {
    const read = readBoard(folderOf({ ...islands, 'aksi.txt': edit(islands['aksi.txt'], '3 DNU', '3 DUM') }));
    expect(read.board.tiles[2]).toMatchObject({ code: 'DUM', type: 'chest' });
  });

  test.each(['3 15', 'Ana 740 BGR ACTIVE', 'DiscountCard 30 1', 'BGR street Ana OWNED 2 3 0'])(
    'fields after %s are refused on their own line',
    (record) => {
      const plain = filesOf(SAVES)['plain.txt'];
      const line = plain.split('\n').indexOf(record) + 1;
      for (const more of ['0', '0 0 0', 'true']) {
        expect(faultsOf(() => parseSave(edit(plain, record, `${record} ${more}`), 'game.txt', standard))).toMatchObject(
          [{ line, cause: expect.stringContaining(`more fields than the format: "${more}"`) }],
        );
      }
    },
  );
});
