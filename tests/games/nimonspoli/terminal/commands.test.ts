import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'fast-string-width';
import { describe, expect, test } from 'vitest';
import { parseSave } from '../../../../src/games/nimonspoli/files/saves/index.js';
import { Wording } from '../../../../src/games/nimonspoli/messages/wording.js';
import { Session } from '../../../../src/games/nimonspoli/session/session.js';
import { drawBoard } from '../../../../src/games/nimonspoli/terminal/board.js';
import { run, scratch } from '../../../support/command.js';
import { runInProcess } from '../../../support/in-process.js';
import { setupOf } from '../../../support/setup.js';
import { expectInOrder, play, saveOf } from './table.js';

const ringOf = (shown: string) => shown.split('\n').filter((line) => /^[┌│├└].*[┐│┤┘]$/.test(line));

describe('board', () => {
  const table = {
    round: 4,
    players: { 美咲さん: { tile: 'PEN' }, Budi: { tile: 'PEN', status: 'JAILED_2' } },
    held: ['GRT Budi OWNED 2 3 4', 'TSK Budi OWNED 1 0 H', 'GBR 美咲さん MORTGAGED 1 0 0'],
  };

  /** The board alone, with no need to start the command. */
  function drawn(columns: number): string {
    const { save } = parseSave(saveOf(table), 'game.txt', setupOf());
    const seats = save.names.map((name) => ({ name, com: undefined }));
    const session = Session.resume(save, 'game.txt', seats, () => '1', 'en');
    const lines = drawBoard(new Wording(session.setup, session.names, 'en'), session.view(0), columns);
    return stripVTControlCharacters(lines.join('\n'));
  }

  /** Whether there is colour is decided as the process starts. */
  async function drawnByCommand(env: Record<string, string | undefined>): Promise<string> {
    const cwd = scratch({ 'game.txt': saveOf(table) });
    return (await run(['play', '--load', 'game.txt'], { cwd, env, input: 'CETAK_PAPAN\n' })).stdout;
  }

  test.each([100, 80])('is a ring that fits %i columns, with wide names and no colour', async (columns) => {
    const shown = columns === 100 ? drawn(100) : await drawnByCommand({ COLUMNS: '80', CI: '1' });
    const ring = ringOf(shown);
    expect(ring).toHaveLength(45);
    expect(new Set(ring.map((line) => stringWidth(line)))).toEqual(new Set([columns === 100 ? 100 : 78]));
    const [codes, owners, tokens] = ring.slice(-4).map((line) => line.split('│').map((cell) => cell.trim()));
    expect(codes.slice(1, -1).join()).toBe('PEN,LB BKS,LB DPK,FES,LB BGR,GBR,PPH,BR TSK,DNU,BR GRT,GO');
    expect(owners.slice(1, -1).join()).toBe(',,,,,P1 M,,P2 H,,P2 ^4*,');
    expect(tokens[1]).toBe('#2@1');
    expectInOrder(shown, 'Round 4 of 15', '> P1 美咲さん', 'just visiting', 'in jail, 1 of 3 tries used', 'BR BROWN');
    expect(shown).not.toContain('\x1b');
  });

  test('is a list on a narrow screen', () => {
    const shown = drawn(50);
    expect(ringOf(shown)).toEqual([]);
    expectInOrder(shown, 'Go (GO)', 'BR GARUT (GRT) P2 ^4*', 'Jail (PEN) #2@1', 'IKN', 'Round 4 of 15');
  });

  test('stays aligned in colour', async () => {
    const shown = await drawnByCommand({ FORCE_COLOR: '1', NO_COLOR: undefined });
    expect(shown).toContain('\x1b[48;5;94');
    expect(new Set(ringOf(shown).map((line) => stringWidth(line)))).toEqual(new Set([100]));
  });
});

test('deed and properties tell all, at any prompt', async () => {
  const held = ['GRT Ana OWNED 2 3 2', 'TSK Ana', 'GBR Ana MORTGAGED 1 0 0', 'PLN Ana'];
  expectInOrder(
    await play(
      { held },
      'cetak_akta grt; deed; PLN; deed GRX; deed GO; dice 2 4; CETAK_PROPERTI; n; pass; bid 0; end; properties',
    ),
    ...['[BROWN] GARUT (GRT)', 'Price M60', 'Mortgage value M40', 'Rent, 4 houses M160', 'Rent, a hotel M250'],
    ...['A house costs M20', 'Status OWNED', 'Owner Ana', 'x2, 3 turns left', 'Rent now M60'],
    ...[
      'Property code',
      'Rent, 2 held dice x 10',
      'No tile has the code "GRX". Did you mean GRT?',
      'is not a property',
    ],
    ...['Buy BOGOR', '[BROWN] GARUT (GRT) M60 rent M60 2 houses, festival x2', '[RAILROADS]', 'mortgaged [M]'],
    ...['Total worth of properties and buildings: M160', 'Buy BOGOR', 'Budi has no properties yet.'],
  );
});

test('mortgage asks about buildings, then whether to go on, and redeem lists prices', async () => {
  const held = ['GRT Ana OWNED 1 0 2', 'TSK Ana OWNED 1 0 2', 'BGR Ana'];
  const table = { players: { Ana: { cash: 0 }, Budi: {} }, held };
  expectInOrder(
    await play(table, 'TEBUS; GADAI; 0; mortgage bgr; redeem; 1; gadai; 1; tidak; gadai; 1; ya; n; gadai; 1; tebus; 2'),
    ...['You have no mortgaged property.', '1. GARUT (GRT) [BROWN] +M40 2 houses', '0. Cancel', 'Cancelled.'],
    ...['Ana mortgages BOGOR (BGR) for M80.', '1. BOGOR (BGR) [LIGHT BLUE] M100', 'you are M20 short'],
    ...['Sell them all for M70?', 'Cancelled.', 'Ana sells the buildings on TASIKMALAYA (TSK) for M50.'],
    ...[
      '[Ana M150] Go on, and mortgage GARUT (GRT) for M40?',
      'Ana mortgages GARUT',
      'Ana redeems BOGOR (BGR) for M100.',
    ],
  );
});

test('build offers a colour, then the streets that may go up, and confirms a hotel', async () => {
  const held = ['GRT Ana OWNED 1 0 4', 'TSK Ana OWNED 1 0 3', 'BGR Ana'];
  const table = { players: { Ana: { cash: 110 }, Budi: {} }, held };
  expectInOrder(
    await play(table, 'build grt; BANGUN; 1; 2; 1; build; 1; 1; n; build; 1; 1; y; build; dice 4 6; end; build'),
    ...['Build evenly', '1. [BROWN] GRT: 4 houses, TSK: 3 houses', '1. TASIKMALAYA (TSK) 3 houses -> a house for M50'],
    ...['Type a number from 0 to 1.', 'It now has 4 houses.', 'with a hotel, for M50?', 'Cancelled.'],
    ...['Ana builds a hotel on GARUT (GRT) for M50.', 'you are M40 short', 'You need a full colour'],
  );
});

describe('card', () => {
  test('moves, once a turn and only before the roll', async () => {
    const players = { Ana: { hand: ['MoveCard 10', 'DiscountCard 50'] }, Budi: {} };
    expectInOrder(
      await play(
        { players },
        'GUNAKAN_KEMAMPUAN; 0; card; 1; card; dice 4 6; end; dice 4 6; card; end; card; 1; dice 1 2; y',
      ),
      ...[
        '1. MoveCard 10 go forward 10 tiles',
        'Cancelled.',
        'Ana moves forward to Jail (PEN). It is only a visit.',
        'only one card a turn',
      ],
      ...['You have already rolled', 'takes 50% off', 'Ana buys BALIKPAPAN (BLP) for M110.'],
    );
  });

  test('asks for its target', async () => {
    const players = {
      Ana: { hand: ['TeleportCard', 'LassoCard'] },
      Budi: { tile: 'BBP', hand: ['LassoCard', 'DemolitionCard'] },
    };
    const held = ['GRT Ana OWNED 1 0 2', 'TSK Ana OWNED 1 0 2'];
    const answers =
      'card; 1; GO; XYZ; 0; card; 1; fes; 0; card; 2; 1; dice 4 6; end; card; 1; 0; card; 2; 2; dice 4 6; end';
    expectInOrder(
      await play({ players, held }, `${answers}; card; 1; gbr`),
      ...['on that tile already', 'No tile has the code "XYZ"', 'Cancelled.', '2. Festival (FES) 33 ahead'],
      ...['1. Budi Free Parking (BBP)', 'Budi is pulled back to Go', '1. Ana Jail (PEN)'],
      ...['Ana loses 2 houses on TASIKMALAYA (TSK).', 'Ana teleports to STASIUN GAMBIR (GBR).'],
    );
  });

  test.each(['free parking', 'Bebas_Parkir'])('takes a tile by the name %s', async (name) => {
    const players = { Ana: { hand: ['TeleportCard'] }, Budi: {} };
    expect(await play({ players }, `card; 1; ${name}`)).toContain('Ana teleports to Free Parking (BBP).');
  });
});

test('fine pays, or uses a get-out-of-jail card', async () => {
  const jailed = { tile: 'PEN', status: 'JAILED' };
  const players = { Ana: { ...jailed, hand: ['MoveCard 1'] }, Budi: { ...jailed, hand: ['GetOutOfJailCard'] } };
  expectInOrder(
    await play({ players }, 'card; 1; BAYAR_DENDA; fine; ATUR_DADU 4 6; SELESAI; fine'),
    ...['roll for a double (try 1 of 3)', '[Ana M1,000] roll, fine, help >', 'cannot be used from jail'],
    ...['Ana pays the Bank M50', 'You are not in jail.', 'Budi uses a get-out-of-jail card', '[Budi M1,000]'],
  );
});

test('log shows the whole log or its end, and names no hidden card', async () => {
  const shown = await play({}, 'dice 3 3; y; dice 4 5; AKHIRI_GILIRAN; dice 2 4; log 0; CETAK_LOG; log 1');
  const entries = shown.split('\n').filter((line) => line.startsWith('[Turn 1] '));
  expect(entries.map((entry) => entry.split(' | ')[1]).join(' ')).toBe(
    'MUAT DADU DOUBLE GERAK BELI DADU GERAK RAILROAD AMBIL_KARTU DADU GERAK SEWA SEWA SEWA',
  );
  expect(entries).toContain('[Turn 1] Ana | BELI | Ana buys BOGOR (BGR) for M100.');
  expect(entries.join()).not.toContain('ShieldCard');
  expect(shown).toContain('Type it as: log [N]');
});

test('help marks what can be used now, and a slip gets the nearest command', async () => {
  expectInOrder(
    await play(
      {},
      'BANTUAN; lempar_dadi; cetak papan; BID 5; end; MUAT x; dice 2 4; help; roll; propertes; y; LEMPAR_DADU',
    ),
    ...['* roll LEMPAR_DADU', '\n build [CODE] BANGUN', '* save FILE', 'Did you mean LEMPAR_DADU?'],
    ...[
      'Did you mean CETAK_PAPAN?',
      'no question or auction is open',
      'You must roll',
      'only at the opening menu',
      '\n roll LEMPAR_DADU',
      '\n save FILE',
    ],
    ...['answer the open question first', 'Did you mean properties?', 'You have already rolled'],
  );
});

test('hint gives the options with their chances, which follow the position', async () => {
  const players = { Ana: { cash: 9000 }, Budi: { cash: 100 } };
  expectInOrder(
    await play({ round: 15, players, held: ['IKN Ana'] }, 'SARAN; dice 4 6; end; hint'),
    ...['does not count for the leaderboard', 'chance to win with each option', '100.0% ', "Budi's turn", ' 0.0% '],
  );
});

test.each([
  ['en', 'Chance to win as each round began', 'Round 15: Budi chose to end the turn (0%).', 'Better: mortgage IBU'],
  ['id', 'Peluang menang di awal', 'Putaran 15: Budi memilih mengakhiri giliran (0%).', 'Lebih baik: menggadaikan IBU'],
])('a loaded match ends with a review, in %s, that finds the move that lost it', async (lang, ...texts) => {
  const table = { round: 15, players: { Ana: {}, Budi: { cash: 900 } }, held: ['IKN Budi'] };
  expectInOrder(await play(table, 'dice 4 6; end; dice 4 6; end', { args: ['--lang', lang] }), ...texts);
});

test('save works only at the start of a turn, asks before overwriting, and survives a failure', async () => {
  const cwd = scratch({ 'old.txt': 'precious' });
  mkdirSync(join(cwd, 'folder'));
  const players = { Ana: { hand: ['MoveCard 1', 'MoveCard 2', 'MoveCard 3', 'LassoCard'] }, Budi: {} };
  expectInOrder(
    await play(
      { players },
      '4; SIMPAN old.txt; n; save no/such.txt; save folder; y; save; "my game.txt"; dice 4 6; save late',
      { cwd },
    ),
    ...['old.txt already exists. Overwrite it?', 'not saved.', 'no such file or folder', 'it is a folder'],
    ...['Game saved to my game.txt.', "only at a turn's start"],
  );
  expect(readFileSync(join(cwd, 'old.txt'), 'utf8')).toBe('precious');
  expect(readdirSync(cwd).sort()).toEqual(['folder', 'my game.txt', 'old.txt']);
  expect(readFileSync(join(cwd, 'my game.txt'), 'utf8').match(/ SIMPAN /g)).toHaveLength(1);
});

test('quit offers the game as it stood at the start of the turn, and stays if that fails', async () => {
  const cwd = scratch();
  const shown = await play({}, 'dice 2 4; y; KELUAR; y; no/such.txt; quit; y; left.txt; roll', { cwd });
  expect(shown).toMatch(/not saved, and goes on.*Game saved to left.txt.\nGoodbye.\n$/s);
  const again = await runInProcess(['play'], { cwd, input: 'muat left.txt\nproperties\nquit\nn\n' });
  expectInOrder(again.stdout, 'You are on Go', 'Ana has no properties', '[Ana M1,000]', 'Goodbye.');
  expect(readFileSync(join(cwd, 'left.txt'), 'utf8')).toContain('#nimonspoli:unranked true');
});

test('nothing that is typed by mistake changes the game', async () => {
  const junk = [
    ...['', '  ', '-1', '99', '1e0', '1.0', 'constructor', '__proto__', '\x1b[2J', 'x'.repeat(200_000), 'yy'],
    ...[
      'BID -5',
      'BID 1e9',
      'BID 1.5',
      'BID 99999',
      'BID',
      'BID 1 2',
      'ATUR_DADU 0 9',
      'dice 1',
      'dice 1 2 3',
      'roll 3 4',
    ],
    `roll${' '.repeat(5000)}x`,
  ].join(';');
  const answers = [
    'dice 3 3',
    'n',
    'BID 5',
    'pass',
    'dice 1 1',
    'n',
    'pass',
    'bid 0',
    'dice 1 2',
    'mortgage',
    '0',
    'end',
  ];
  const logOf = (shown: string) => shown.split('\n').filter((line) => /^\[Turn.*(Ana|Budi)/.test(line));
  const clean = await play({}, `${answers.join(';')}; log`);
  const noisy = await play({}, `${answers.map((answer) => `${junk};${answer}`).join(';')}; log`);
  expect(logOf(clean)).toHaveLength(15);
  expect(logOf(noisy)).toEqual(logOf(clean));
  expect(noisy).not.toContain('\x1b');
});
