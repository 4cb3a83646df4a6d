import { expect, test } from 'vitest';
import { scratch } from '../../../support/command.js';
import { runInProcess } from '../../../support/in-process.js';
import { expectInOrder, play, seedDrawing } from './table.js';

test('a street is offered with its deed, a railroad is given, and rent shows both balances', async () => {
  const held = ['TSK Budi OWNED 4 3 0', 'BKS Ana MORTGAGED 1 0 0'];
  expectInOrder(
    await play(
      { held },
      'dice 1 2; end; dice 3 3; maybe; YA; dice 1 2; end; dice 1 1; dice 1 2; y; end; card; 1; dice 4 5',
    ),
    ...[
      'Ana owes M16 in rent. A festival there makes it x4, with 3 turns left.',
      '(Ana: M1,000 -> M984, Budi: M1,000 -> M1,016)',
    ],
    ...['A double! Budi earns another roll.', 'TITLE DEED', '[Budi M1,016] Buy BOGOR (BGR) for M100? (y/n)'],
    ...['Answer y or n.', 'Budi buys BOGOR', "Ana's BEKASI (BKS) is mortgaged, so Budi pays no rent."],
    'STASIUN GAMBIR (GBR) had no owner, and now belongs to Ana',
  );
});

test('an auction tells the lot, the order, each bid and the result', async () => {
  const players = { Ana: { cash: 1500 }, Budi: {}, Citra: {} };
  expectInOrder(
    await play({ players }, 'dice 2 4; n; PASS; pass; pass; BID 0; bid M999; bid 999; bid 1001; pass; bid 1,200'),
    ...[
      'BOGOR (BGR) goes to auction. Bidding order: Budi, Citra, Ana.',
      'Price M100. Mortgage value M80. You hold 0 of these 3.',
      'Budi passes.',
      'you must bid',
      'Ana bids M0.',
    ],
    ...['highest M999 by Budi', 'must be higher than M999', 'you are M1 short', 'Budi cannot bid higher'],
    'Ana wins the auction, and gets BOGOR (BGR) for M1,200.',
  );
});

test("COMs' bids are told in one line, and their cards not at all", async () => {
  const args = ['--players', 'Ana,com:greedy,com:greedy'];
  const table = { players: { Ana: { cash: 0 }, Budi: {}, Citra: {} } };
  expectInOrder(
    await play(table, 'dice 2 4; end; log; quit; n', { args }),
    ...[
      'Ana cannot afford BOGOR (BGR) at M100.',
      'bids by Budi and Citra',
      'wins the auction',
      'Budi draws a skill card.',
      'Ana draws MoveCard',
      '| LELANG | Budi bids M10.',
      '| LELANG | Citra bids M20.',
    ],
  );
});

test('income tax shows the wealth only after the choice, and luxury tax and salary are told', async () => {
  const table = { players: { Ana: {}, Budi: { tile: 'GUB' } }, held: ['IKN Ana'] };
  const shown = await play(table, 'dice 1 3; 0; 2; end; dice 1 2; end; dice 2 4; end; dice 2 4; 1');
  expect(shown.slice(0, shown.indexOf('Ana chooses'))).not.toContain('1,400');
  expectInOrder(
    shown,
    ...[
      '1. A flat M150',
      '2. 10% of your wealth',
      'from 1 to 2',
      'Cash M1,000, properties M400 and buildings M0 make a wealth of M1,400, so it is M140.',
    ],
    ...['Budi pays the Bank M200 for luxury tax.', 'Budi collects a salary of M200', 'Budi pays the Bank M150'],
  );
});

test('a festival takes a code and tells the old and new rent, and a shield takes a rent', async () => {
  const table = { players: { Ana: {}, Budi: { hand: ['ShieldCard'] } }, held: ['IKN Ana', 'PLN Ana'] };
  expectInOrder(
    await play(table, 'dice 3 4; JKT; ; ikn; end; dice 3 4; end; dice 1 2; end; card; 1; dice 1 4'),
    ...['Festival!', 'IBU KOTA NUSANTARA (IKN)', 'not yours', 'Type a code', 'rent M50 -> M100 (x2) for 3 turns.'],
    ...['Budi has no property to hold a festival on.', 'The shield saves Budi from paying for rent.', '[Budi M1,000]'],
  );
});

test.each([
  ['BBP', 0, ['Chance card: "Go to the nearest station."', 'Ana travels to STASIUN TUGU']],
  ['BBP', 2, ['Chance card: "Go to jail."', 'Ana goes to jail', "Budi's turn"]],
  ['GO', 0, ['Chest card: "It is your birthday. Collect M100', 'Budi pays Ana M100']],
  ['GO', 2, ['Pay each player M200.', 'Ana pays the other players M200']],
])('a card drawn two tiles after %s (card %i) is read out, with what came of it', async (tile, card, texts) => {
  const players = { Ana: { tile }, Budi: {} };
  expectInOrder(await play({ players }, 'dice 1 1', { args: seedDrawing(card) }), ...texts);
});

test('jail is told with its cause, and so is each way out', async () => {
  const players = { Ana: { tile: 'BBP' }, Budi: { tile: 'PEN', status: 'JAILED_3' } };
  expectInOrder(
    await play(
      { players, held: ['MGL Ana', 'PLN Ana'] },
      'dice 4 6; dice 1 2; end; dice 1 1; end; dice 5 5; dice 3 3; y; dice 2 2',
    ),
    ...['Ana is sent to jail by that tile', 'Budi stays in jail (try 3 of 3).', 'A double! Ana is out of jail.'],
    ...['Budi pays the Bank M50 for the jail fine.', 'A third double! Budi goes to jail'],
  );
});

test('a fourth card must be discarded', async () => {
  const players = { Ana: {}, Budi: { hand: ['MoveCard 1', 'LassoCard', 'DiscountCard 20'] } };
  expectInOrder(
    await play({ players }, 'dice 4 6; end; 0; 5; 2; hand'),
    ...[
      'Budi draws a skill card.',
      '3. DiscountCard 20%',
      '4. ShieldCard',
      'from 1 to 4',
      'Budi discards a skill card.',
      'Cards: 3 hidden (type hand',
      'MoveCard 1',
      'DiscountCard 20%',
      'ShieldCard',
    ],
  );
});

test('a debt lists its steps until it is paid, and bankruptcy ends the game', async () => {
  const players = { Ana: { cash: 10 }, Budi: {} };
  const held = ['GRT Budi OWNED 1 0 H', 'TSK Budi OWNED 1 0 H', 'JKT Ana', 'BGR Ana', 'GBR Budi OWNED 8 3 0'];
  expectInOrder(
    await play({ players, held }, 'dice 1 2; 0; 3; 1; end; dice 4 6; end; dice 1 1'),
    ...['Ana owes Budi M320 for rent, but has M10 in cash, and could raise M450 more.', '2. Sell JAKARTA (JKT) +M350'],
    ...['3. Mortgage BOGOR (BGR) +M80', 'Raise M230 more', 'Ana sells JAKARTA', 'Ana pays Budi M320'],
    ...[
      'Ana is bankrupt, and leaves the game. M120 and BOGOR (BGR) [mortgaged] pass to Budi.',
      'all but one player are bankrupt',
    ],
    ...['Rank Player Cash Properties Cards', '1 Budi M1,440 4 1', '2 Ana M0 0 0 bankrupt', 'Winner: Budi'],
  );
});

test('rent, tax, a full festival and a bankruptcy are told with all that bears on them', async () => {
  const players = { Ana: { cash: 10 }, Budi: { tile: 'GRT' }, Citra: { tile: 'GBR' } };
  const held = [
    'TSK Budi OWNED 8 2 H',
    'GRT Budi OWNED 1 0 4',
    'BGR Ana OWNED 1 0 2',
    'JKT Ana MORTGAGED 1 0 0',
    'IKN Citra OWNED 8 3 0',
  ];
  expectInOrder(
    await play({ players, held }, 'dice 1 2; dice 1 2; 2; end; dice 1 1; IKN'),
    'It has a hotel. A festival there makes it x8, with 2 turns left.',
    'M10, BOGOR (BGR) [2 houses] and JAKARTA (JKT) [mortgaged] pass to Budi. Still in the game: Budi and Citra.',
    'Cash M1,010, properties M570 and buildings M',
    '(x8) for 3 turns. That is the most that a festival can give.',
  );
});

test('a variant shows its pot, its frozen tiles and the wealth that wins', async () => {
  const args = ['parkingPot=true', 'winBy=wealth', 'cards.freeze=1'].flatMap((rule) => ['--set', rule]);
  const table = { round: 15, players: { Ana: { hand: ['FreezeCard'] }, Budi: {} }, held: ['IKN Budi'] };
  expectInOrder(
    await play(table, 'card; 1; 1; dice 1 3; 1; board; end; dice 4 6; end', { args }),
    ...['earns nothing until', 'Pot M150', 'F frozen', 'P2 F', 'The most wealth wins.'],
    ...['Rank Player Wealth Cash', '1 Budi M1,400 M1,000'],
  );
});

test('a finished match counts on the leaderboard, unless dice were set', async () => {
  const env = { NIMONSPOLI_DATA: scratch() };
  const players = { Ana: { cash: 0, tile: 'PEN', status: 'JAILED_4' }, Budi: {} };
  await play({ round: 15, players: { Citra: {}, Dewi: {} } }, 'dice 4 6; end; dice 4 6; end', { env });
  await play({ players }, '', { env });
  const { stdout } = await runInProcess(['leaderboard'], { env });
  expect(stdout).toMatch(/Budi.*Ana/s);
  expect(stdout).not.toContain('Citra');
});

test('the last round ends in a tie, told in Indonesian', async () => {
  const players = { Ana: { cash: 1500, hand: ['LassoCard'] }, Budi: { cash: 1500 } };
  expectInOrder(
    await play({ round: 15, players }, 'dice 4 6; end; ATUR_DADU 4 6; SELESAI', { args: ['--lang', 'id'] }),
    ...['Putaran 15 dari 15: giliran Ana', 'Ini putaran terakhir', '[Ana M1.500] LEMPAR_DADU', 'Permainan selesai'],
    'Pemenang bersama: Ana dan Budi',
  );
});
