import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../src/agents/random.js';
import { Luck } from '../../../src/engine/luck.js';
import { nimonspoli } from '../../../src/engine/nimonspoli/game.js';
import { loadKit } from '../../../src/games/index.js';
import { readBoard } from '../../../src/games/nimonspoli/files/board-folder.js';
import { readSave } from '../../../src/games/nimonspoli/files/saves/index.js';
import { checkSetup, readSetup } from '../../../src/sim/plan/setup.js';
import { edit, faultsOf, ISLANDS, SAVES } from '../../games/nimonspoli/files/support.js';
import { playOut } from '../../support/play-out.js';

const boardless = { game: { name: 'coins', settings: { flips: { default: 3, min: 1, max: 9 } } } };
const kit = await loadKit();

test("--set goes over a board's files, which go over the defaults", async () => {
  const { setup } = await readSetup(kit, { config: ISLANDS, set: { max_turn: '60', jailFreeCard: 'true' } });
  expect(setup.settings).toMatchObject({ MAX_TURN: 60, SALDO_AWAL: 1200, jailFreeCard: true, roundCap: 1000 });
  expect(setup.board).toEqual(readBoard(ISLANDS).board);
  await expect(readSetup(kit, { set: { MAX_TRUN: '1' } })).rejects.toThrow(/--set key.*Did you mean MAX_TURN/);
});

test('a game with no board takes settings, and no --config', async () => {
  expect(await readSetup(boardless, { set: { flips: '5' } })).toEqual({
    setup: { settings: { flips: 5 } },
    warnings: [],
  });
  await expect(readSetup(boardless, { config: ISLANDS })).rejects.toThrow(/--config.*coins/);
});

const { save } = readSave(join(SAVES, 'plain.txt'), readBoard());
const json = JSON.stringify({ ...save.setup, position: save.position, attended: true });

test('a sound setup comes through JSON as it was', async () => {
  expect(await checkSetup(kit, JSON.parse(json), 'run.json')).toEqual(JSON.parse(json));
  expect(await checkSetup(boardless, { settings: {} }, 'run.json')).toEqual({ settings: { flips: 3 } });
});

test.each<[string | RegExp, string, string]>([
  [/.*/, 'null', 'setup must be an object'],
  ['"MAX_TURN":15', '"MAX_TURN":"15"', 'setup.settings.MAX_TURN must be a whole number'],
  ['"MAX_TURN"', '"toString"', 'setup.settings must not have the unknown key "toString"'],
  ['"type":"go"', '"type":"parking"', 'setup.board.tiles must start with the only GO'],
  ['"type":"parking"', '"type":"jail"', 'setup.board.tiles must have exactly one jail'],
  ['"code":"TSK"', '"code":"GRT"', 'setup.board.tiles must give each property a code of its own'],
  ['"code":"TSK"', '"code":"T K"', 'setup.board.tiles[3].code must be one word'],
  ['[2,10,30,90,160,250]', '[2,250]', 'setup.board.tiles[1].rents must be six'],
  ['[25,50,100,200]', '[]', 'setup.board must have railroadRents'],
  ['"current":1', '"current":2', 'setup.position.current must be a player who is not bankrupt'],
  ['"cash":740', '"cash":-1', 'setup.position.players[1].cash must'],
  ['"tile":6,"owner"', '"tile":0,"owner"', 'setup.position.holdings[0].tile must be a property'],
  [/"discards":\[.*?\]/, '"discards":[]', 'setup.position must have 15 to 30 skill cards'],
])('a setup with %s as %s is refused', async (from, to, message) => {
  await expect(checkSetup(kit, JSON.parse(edit(json, from, to)), 'run.json')).rejects.toThrow(`run.json: ${message}`);
});

test('a setup with any one part replaced or lost gives a coded error, or a game that plays to its end', async () => {
  const parts: string[][] = [];
  const walk = (value: unknown, path: string[]): void => {
    if (path.length > 0) parts.push(path);
    if (typeof value === 'object' && value)
      for (const [key, inner] of Object.entries(value)) walk(inner, [...path, key]);
  };
  walk(JSON.parse(json), []);
  // The board has most of the parts, and would leave the position and the settings few of the runs.
  const part = fc.oneof(
    ...['board', 'settings', 'position'].map((top) =>
      fc.noBias(fc.constantFrom(...parts.filter(([key]) => key === top))),
    ),
  );
  const other = fc.oneof(fc.integer({ min: -1, max: 9 }), fc.jsonValue({ maxDepth: 1 }), fc.constant(undefined));
  const outcomes = new Set<boolean>();
  await fc.assert(
    fc.asyncProperty(part, other, async (path, value) => {
      const given = JSON.parse(json);
      path.slice(0, -1).reduce((inner, key) => inner[key], given)[path[path.length - 1]] = value;
      const faults = await checkSetup(kit, given, 'run.json').then(
        () => [],
        (error) =>
          faultsOf(() => {
            throw error;
          }),
      );
      outcomes.add(faults.length === 0);
      if (faults.length > 0) return;
      const setup = await checkSetup(kit, given, 'run.json');
      const match = nimonspoli.prepare({ ...setup, settings: { ...setup.settings, MAX_TURN: 12 } })(2, new Luck(0));
      expect(playOut(match, [new Random(), new Random()]).end).toBeDefined();
    }),
    { numRuns: 5 * (fc.readConfigureGlobal().numRuns ?? 100) },
  );
  expect(outcomes.size).toBe(2);
});
