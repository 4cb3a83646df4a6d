import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Luck } from '../../../src/engine/luck.js';
import { deckOf } from '../../../src/engine/nimonspoli/cards.js';
import { resumeMatch } from '../../../src/engine/nimonspoli/game.js';
import { Rules } from '../../../src/engine/nimonspoli/rules.js';
import { SETTINGS } from '../../../src/engine/nimonspoli/settings.js';
import { defaultsOf } from '../../../src/engine/parameters.js';
import {
  arbitraryBoard,
  arbitraryGame,
  arbitraryPlay,
  checkGame,
  checkInvariants,
  openMatch,
  type TestGame,
} from '../../../src/games/nimonspoli/testing/index.js';
import { Ledger } from '../../../src/games/nimonspoli/testing/invariants.js';
import { Agent } from '../../../src/index.js';
import { ROOT } from '../../support/command.js';
import { DEFAULT_BOARD, everythingIn } from '../../support/scenario.js';

const game: TestGame = { board: DEFAULT_BOARD, settings: {}, players: 2, seed: 'a' };

describe('the arbitraries', () => {
  test('boards have 20 to 60 tiles, GO first, one jail, and between them every kind of tile', () => {
    const boards = fc.sample(arbitraryBoard(), 300);
    for (const { tiles } of boards) {
      const count = (type: string) => tiles.filter((tile) => tile.type === type).length;
      expect([tiles[0].type, count('go'), count('jail')]).toEqual(['go', 1, 1]);
      expect(new Set(tiles.map(({ code }) => code)).size).toBe(tiles.length);
    }
    const sizes = boards.map(({ tiles }) => tiles.length);
    expect([Math.min(...sizes), Math.max(...sizes)]).toEqual([20, 60]);
    expect(new Set(boards.flatMap(({ tiles }) => tiles.map(({ type }) => type))).size).toBe(12);
  });

  test('games keep the parts that are fixed, and vary the rest', () => {
    const fixed = { board: DEFAULT_BOARD, settings: { JAIL_FINE: 7 }, players: 3 };
    const games = fc.sample(arbitraryGame(fixed), 20);
    for (const sampled of games) expect(sampled).toMatchObject(fixed);
    expect(new Set(games.map(({ settings }) => settings.SALDO_AWAL)).size).toBeGreaterThan(5);
  });

  test('plays stop at all sorts of questions, are seldom over, and survive JSON', () => {
    const plays = fc.sample(arbitraryPlay(), 100);
    const questions = plays.map((play) => openMatch(play).view(0).question);
    expect(new Set(questions).size).toBeGreaterThan(5);
    expect(questions.filter((question) => question === undefined).length).toBeLessThan(20);
    for (const play of plays.slice(0, 10)) {
      expect(everythingIn(openMatch(JSON.parse(JSON.stringify(play))))).toEqual(everythingIn(openMatch(play)));
    }
  });
});

describe('checkGame', () => {
  test('plays the given actions, and then the agents from seat 0, async ones too', async () => {
    const asked = new Set<number>();
    class Slow extends Agent {
      override async decide(view) {
        asked.add(view.seat);
        return super.decide(view);
      }
    }
    const types: string[] = [];
    const onStep = (_, events) => types.push(...events.map(({ type }) => type));
    await checkGame({ ...game, actions: [{ type: 'roll' }] }, { agents: [Slow], onStep });
    expect([[...asked], types.slice(0, 3), types.at(-1)]).toEqual([[0], ['turn', 'drew', 'rolled'], 'ended']);
  });

  test('finds an agent that is wrong only on some boards, and says where', async () => {
    class Overbidder extends Agent {
      override bid(view) {
        return (view.highBid ?? 0) + 200;
      }
    }
    const property = fc.asyncProperty(arbitraryGame(), async (game) => {
      await checkGame(game, { agents: [Overbidder] });
    });
    const { errorInstance } = await fc.check(property, { endOnFailure: true });
    expect(String(errorInstance)).toMatch(/Action \d+, round \d+, seat 0 asked "bid": .* was refused: notEnoughCash/);
  });

  test('keeps what an agent threw as the cause', async () => {
    const cause = new Error('oops');
    class Thrower extends Agent {
      override useCard(): never {
        throw cause;
      }
    }
    const message = 'Action 1, round 1, seat 0 asked "start": oops';
    await expect(checkGame(game, { agents: [Thrower] })).rejects.toMatchObject({ message, cause });
  });

  test.each([
    [{ settings: { JAIL_FIN: 0 } }, 'Did you mean JAIL_FINE?'],
    [{ settings: { JAIL_FINE: -1 } }, 'JAIL_FINE cannot be -1'],
    [{ players: 5 }, 'players must be from 2 to 4, not 5'],
    [{ actions: [{ type: 'end' }] }, '{"type":"end"} was refused: mustRoll'],
  ])('refuses %j', async (wrong, message) => {
    await expect(checkGame({ ...game, ...wrong } as TestGame)).rejects.toThrow(message);
  });
});

describe('the invariant check', () => {
  const view = openMatch(game).view(0);
  const player = { cash: 0, tile: 0, jailTurn: 0, jailCards: 0, out: 0, hand: [] };
  const holding = { tile: 1, owner: 2, mortgaged: false, level: 0, multiplier: 1, festivalTurns: 0 };

  test.each([
    ['seat 2 has -1 in cash', { cash: -1 }, {}, 0],
    ['seat 2 has 0.5 in cash', { cash: 0.5 }, {}, 0],
    ['jailed away from the jail', { jailTurn: 1 }, {}, 0],
    ['seat 2 is bankrupt, but', { out: 1 }, {}, 0],
    ['1 get-out-of-jail cards', { jailCards: 1 }, {}, 0],
    ['tile 1 cannot be at level 1', {}, { level: 1, mortgaged: true }, 0],
    ['tile 5 cannot be at level 1', {}, { tile: 5, level: 1 }, 0],
    ['tile 2 has the wrong owner', {}, { tile: 2 }, 0],
    ['a festival of ×16', {}, { multiplier: 16, festivalTurns: 1 }, 0],
    ['holds 3 move cards, not 4', {}, {}, 1],
  ])('finds: %s', (message, seat, held, lostCards) => {
    const players = [player, player, { ...player, ...seat }];
    const cards = { deck: deckOf(defaultsOf(SETTINGS)).slice(lostCards), discards: [] };
    const position = { round: 1, current: 0, players, holdings: [{ ...holding, ...held }], ...cards };
    const match = resumeMatch(new Rules({ board: view.board, settings: view.settings }), position, new Luck(1));
    expect(() => checkInvariants(match)).toThrow(message);
  });

  test('finds cash that the events do not account for, and a turn or a round that never ends', () => {
    const salary = { type: 'salary', seat: 1, amount: 5 } as const;
    const turns = Array(3).fill({ type: 'turn', seat: 0, round: 1 });
    expect(() => new Ledger(view).check(view, [salary])).toThrow('has 1000 in cash, but its payments come to 1005');
    expect(() => new Ledger(view).check(view, turns)).toThrow('3 turns have begun by round 1');
    const ledger = new Ledger(view);
    expect(() => Array.from({ length: 2001 }, () => ledger.check(view, []))).toThrow('a turn has not ended');
  });
});

test('the example passes against the built package', () => {
  const { status, stdout } = spawnSync(process.execPath, ['--test-reporter=tap', 'examples/rules.test.js'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([0, expect.stringContaining('# pass 3')]);
});
