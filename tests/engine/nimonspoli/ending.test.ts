import { describe, expect, test } from 'vitest';
import { Greedy, Passive } from '../../../src/agents/nimonspoli/baselines.js';
import { checkGame, openMatch } from '../../../src/games/nimonspoli/testing/index.js';
import { playOut } from '../../support/play-out.js';
import { boardOf, Scenario, type Seat, stopOn, street } from '../../support/scenario.js';

const board = boardOf({ 20: street(), 21: street(), 22: street(), 30: { type: 'luxuryTax' } });

/** The last seat plays the game's last turn. */
function finalRanks(seats: Seat[]): number[] {
  const outcome = new Scenario(seats, { board, round: 15, current: seats.length - 1 }).idle().match.outcome();
  expect(outcome).toMatchObject({ end: 'limit', rounds: 15 });
  for (const { won, rank } of outcome.seats) expect(won).toBe(rank === 1);
  return outcome.seats.map(({ rank }) => rank);
}

describe('the end', () => {
  test('comes the moment that one active player remains, and nothing is accepted after it', () => {
    const game = stopOn('PBM', [{ cash: 0 }, { cash: 0 }]);
    expect(game.match.outcome()).toMatchObject({ end: 'last', rounds: 1, seats: [{ won: false }, { won: true }] });
    expect([game.match.actor, game.match.candidates(), game.refusal('roll')]).toEqual([-1, [], 'gameOver']);
  });

  test("otherwise comes after the last active player's turn in round MAX_TURN", () => {
    const game = new Scenario([{}, {}, { out: 1 }], { board, settings: { MAX_TURN: 2 } }).idle().idle().idle();
    expect(game.match.outcome().end).toBeUndefined();
    expect(game.idle().match.outcome()).toMatchObject({ end: 'limit', rounds: 2 });
  });

  test('waits for the auctions of a bankruptcy in the last turn', () => {
    const game = new Scenario([{}, {}, { cash: 0, at: 27, owns: { T20: 0 } }], { board, round: 15, current: 2 });
    expect(game.roll(1, 2).asked).toEqual([0, 'bid']);
    expect(game.act('bid', 1).act('pass').events('ended')).toMatchObject([{ end: 'limit', winners: [1] }]);
  });

  test('the most cash wins, whatever the property', () => {
    expect(finalRanks([{ cash: 999, owns: { T20: 5, T21: 5 } }, {}])).toEqual([2, 1]);
  });

  test('a tie goes to the most properties, mortgaged ones too, and then to the most skill cards', () => {
    const mortgaged = { T20: 'mortgaged', T21: 'mortgaged' } as const;
    expect(finalRanks([{ owns: { T22: 5 }, hand: ['lasso'] }, { owns: mortgaged }])).toEqual([2, 1]);
    expect(finalRanks([{ hand: ['lasso'] }, { hand: ['shield', 'shield'] }])).toEqual([2, 1]);
  });

  test('players who are still tied all win', () => {
    expect(finalRanks([{}, { cash: 5 }, {}])).toEqual([1, 3, 1]);
  });

  test('a bankrupt seat ranks below every active one, and by how late it fell', () => {
    expect(finalRanks([{ out: 1 }, { out: 2 }, { cash: 0 }, {}])).toEqual([4, 3, 2, 1]);
    const game = stopOn('DNU', [{}, { cash: 0 }, { cash: 0 }, { cash: 0 }], { draws: ['birthday'] });
    expect(game.match.outcome().seats.map(({ rank }) => rank)).toEqual([1, 4, 3, 2]);
  });

  test.each([0, -1])('ruling: with MAX_TURN %i an unattended game is capped at 1,000 rounds', (MAX_TURN) => {
    const match = openMatch({ board: boardOf(), settings: { MAX_TURN }, players: 2, seed: 'cap' });
    expect(playOut(match, [new Passive(), new Passive()])).toMatchObject({ end: 'capped', rounds: 1000 });
  });

  test('the cap is an option, and binds neither a game with a limit nor an attended one', () => {
    const after = (MAX_TURN: number, attended = false) =>
      new Scenario([{}, {}], { board, settings: { MAX_TURN, roundCap: 1 }, attended }).idle().idle().match.outcome()
        .end;
    expect([after(0), after(2), after(0, true)]).toEqual(['capped', undefined, undefined]);
  });
});

describe('extreme boards', () => {
  test.each([20, 21, 60])('a board of %i tiles that is all chance is played to its end', async (size) => {
    const game = { board: boardOf({}, size, { type: 'chance' }), settings: { MAX_TURN: 60 }, players: 4, seed: 'a' };
    expect(await checkGame(game)).toMatchObject({ end: 'limit', rounds: 60 });
  });

  test('money stays exact past 32 bits', () => {
    const rich = { cash: 2 ** 32 - 1, owns: { JKT: 0 } };
    expect(stopOn('JKT', [{ cash: 2 ** 40 }, rich]).cash).toEqual([2 ** 40 - 35, 2 ** 32 + 34]);
    expect(stopOn('PPH', [{ cash: 50_000_000_009 }, {}]).act('percentTax').cash[0]).toBe(45_000_000_009);
    const sale = stopOn('IKN', [{ cash: 2 ** 33 }, { cash: 2 ** 33 + 5 }]).act('decline');
    expect(sale.act('bid', 2 ** 33).cash).toEqual([2 ** 33, 5]);
    expect(finalRanks([{ cash: 2 ** 32 }, { cash: 7 }])).toEqual([1, 2]);
  });

  test('58 properties can be one colour, with one owner', () => {
    const board = boardOf({}, 60, street());
    const owns = Object.fromEntries(Array.from({ length: 57 }, (_, at) => [`T${at + 1}`, 0]));
    const game = stopOn(58, [{ owns }, { at: 28 }], { board });
    expect(game.holding('T1').rent).toBe(10);
    game.act('buy');
    for (let tile = 1; tile < 58; tile++) game.act('build', tile);
    expect([game.view().buildable(), game.holding('T58').rent]).toEqual([[58], 20]);
    expect(game.act('end').roll(1, 2).cash[1]).toBe(980);
    expect(game.view().properties()).toHaveLength(58);
  });

  test('a board of 58 railroads is played to its end', async () => {
    const game = { board: boardOf({}, 60, { type: 'railroad', mortgage: 30 }), settings: {}, players: 4, seed: 'a' };
    expect((await checkGame(game, { agents: [Greedy, Passive] })).end).toBe('limit');
  });
});
