import { describe, expect, it } from 'vitest';
import { kit } from '../../../src/agents/ufscar/kit.js';
import { readAmount, tilesCalled } from '../../../src/games/ufscar/terminal/commands.js';
import { readSetup } from '../../../src/sim/plan/setup.js';
import { Seats } from '../../../src/ui/session/seats.js';
import { run, scratch } from '../../support/command.js';
import { runInProcess } from '../../support/in-process.js';

/** With this seed, the second player listed wins the roll for order after a tie. */
function play(players: string, answers: string[], ...flags: string[]) {
  const seats = players === '' ? [] : ['--players', players];
  const input = answers.map((answer) => `${answer}\n`).join('');
  return runInProcess(['play', '--game', 'ufscar', '--seed', '1', ...seats, ...flags], {
    input,
    env: { COLUMNS: '80' },
  });
}

function expectInOrder(text: string, parts: string[]) {
  let from = 0;
  for (const part of parts) {
    expect(text.slice(from)).toContain(part);
    from = text.indexOf(part, from) + part.length;
  }
}

describe('play --game ufscar', () => {
  it('takes two people through offers, tax, jail and building to a hotel, with a reason for each mistake', async () => {
    const script: [string, ...string[]][] = [
      ['end', 'Roll first.'],
      ['rol', 'Did you mean roll?'],
      ['cetak akta', 'Did you mean CETAK_AKTA?'],
      ['roll twice', 'Type it as: roll'],
      ['dice 0 7', 'Give two dice'],
      ['bail', 'You are not in jail.'],
      ['dice 1 2', 'Ana lands on Praça da Sé (3).', 'Rent with a house'],
      ['maybe', 'Answer y or n.'],
      ['board', '│  20  │21 RD │', '> P1 Ana', '@1'],
      ['y', 'Ana buys Praça da Sé (3) for $60.'],
      ['build', 'Building needs every lot of a colour.'],
      ['end', 'Round 1: Budi'],
      ['dice 2 2', '2. 10% of your cash'],
      ['3', 'Type a number from 1 to 2.'],
      ['2', 'Budi pays the bank $150 for income tax'],
      ['dice 3 3'],
      ['dice 1 1', 'A third double in a row: Budi goes to jail.'],
      ...['dice 6 6', 'n', 'dice 6 6', 'n', 'dice 6 2', 'n', 'end'].map((line): [string] => [line]),
      ['bail', 'Budi pays the bank $50 for bail', 'Budi leaves jail.'],
      ['offer 5 10', 'Nobody holds that.'],
      ['offer 10', 'That tile is not a property.'],
      ['offer av', 'That could be Av. Sumaré (1), '],
      ['offer bogor 5', 'No property is called "bogor".'],
      ['offer', 'Owner', 'Tile (0 cancels)'],
      ['praca da se', 'Amount (0 cancels)'],
      ['12.5', 'An offer is a whole number'],
      ['$1,301', 'That takes $1,301, and you are $1 short.'],
      ['70', '[Ana $1,440] Sell Praça da Sé (3) to Budi for $70?'],
      ['n', 'Ana refuses.'],
      ['offer 3 100'],
      ['y', 'Ana sells Praça da Sé (3) to Budi for $100.'],
      ...['dice 4 6', 'end', 'dice 2 4', 'y', 'end'].map((line): [string] => [line]),
      ['offer sumare 200', 'This would give Budi a monopoly.'],
      ['y', 'Budi has the brown monopoly.'],
      ['build 1', 'Budi builds a house on Av. Sumaré (1) for $50.'],
      ['properties', 'a house'],
      ['build'],
      ['1', 'A hotel needs a house on every lot of the colour.'],
      ['3'],
      ['build 3', 'Budi wins by building a hotel.', '1     Budi    $850'],
    ];
    const { status, stdout } = await play(
      'Budi,Ana',
      script.map(([line]) => line),
    );
    expect(status).toBe(0);
    expectInOrder(stdout, [
      'Budi rolls 3 and 1.',
      'Turn order: Ana, Budi',
      ...script.flatMap(([line, ...said]) => [`${line}\n`, ...said]),
    ]);
    const board = stdout.split('\n').filter((line) => /^[│┌├└]/.test(line));
    expect(new Set(board.map((line) => line.length))).toEqual(new Set([78]));
  });

  it('asks who plays, and speaks Indonesian', async () => {
    const answers = ['5', '3', 'com:nobody', 'com', 'Ana', 'ANA', '', 'greedy', 'BANTUAN', 'KELUAR', 'ya'];
    const { status, stdout } = await play('', answers, '--lang', 'id');
    expect(status).toBe(0);
    expectInOrder(stdout, [
      'Ketik angka dari 2 sampai 4.',
      '"nobody"',
      'sudah dipakai',
      'namanya kosong',
      'Urutan giliran:',
    ]);
    expectInOrder(stdout, ['COM-A (trader)', 'TAWAR [PETAK [JUMLAH]]', 'Sampai jumpa.']);
  });

  it('lets COMs finish alone, and stands in for one that fails', async () => {
    const folder = scratch({
      'bad.js':
        "import { UfscarAgent } from 'nimonspoli'; export default class extends UfscarAgent { offer() { return 5; } }",
    });
    const { status, stdout } = await run([
      'play',
      '--game',
      'ufscar',
      '--seed',
      1,
      '--players',
      `com,${folder}/bad.js`,
      '--set',
      'roundCap=3',
    ]);
    expect(status).toBe(0);
    expectInOrder(stdout, [
      'COM-B failed, so greedy plays on for it: offer() must return',
      'stopped at its cap',
      'Fortune',
    ]);
  });

  it('refuses too few players, and a save', async () => {
    const seating = new Seats({ kit, usual: 'trader' }, (await readSetup(kit)).setup, 'en');
    await expect(seating.addAll([{ com: false, name: 'Ana' }])).rejects.toThrow('2 to 4 players');
    const refused = await play('Ana,com', [], '--load', 'save.txt');
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('ufscar has none') });
  });
});

it('reads tiles and amounts as people type them', () => {
  expect(['25', '25 de março', 'NITEROI', 'av.paulista', '40', '2 5', '...'].map(tilesCalled)).toEqual([
    [25],
    [6],
    [13],
    [9],
    [],
    [],
    [],
  ]);
  expect(['1500', '$1,500', '1.500', '007'].map(readAmount)).toEqual([1500, 1500, 1500, 7]);
  for (const text of ['1,5', '12.50', '0.500', '-5', '1e3', '']) expect(readAmount(text)).toBeUndefined();
});
