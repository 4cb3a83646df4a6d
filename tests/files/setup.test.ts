import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nimonspoli } from '../../src/engine/nimonspoli/game.js';
import { readBoard } from '../../src/files/board-folder.js';
import { readSave } from '../../src/files/saves/index.js';
import { checkSetup, readSetup } from '../../src/files/setup.js';
import { edit, ISLANDS, SAVES } from './support.js';

const boardless = { name: 'coins', settings: { flips: { default: 3, min: 1, max: 9 } } };

test("--set goes over a board's files, which go over the defaults", () => {
  const { setup } = readSetup(nimonspoli, { config: ISLANDS, set: { max_turn: '60', jailFreeCard: 'true' } });
  expect(setup.settings).toMatchObject({ MAX_TURN: 60, SALDO_AWAL: 1200, jailFreeCard: true, roundCap: 1000 });
  expect(setup.board).toEqual(readBoard(ISLANDS).board);
  expect(() => readSetup(nimonspoli, { set: { MAX_TRUN: '1' } })).toThrow(/--set key.*Did you mean MAX_TURN/);
});

test('a game with no board takes settings, and no --config', () => {
  expect(readSetup(boardless, { set: { flips: '5' } })).toEqual({ setup: { settings: { flips: 5 } }, warnings: [] });
  expect(() => readSetup(boardless, { config: ISLANDS })).toThrow(/--config.*coins/);
});

const { save } = readSave(join(SAVES, 'plain.txt'), readBoard());
const json = JSON.stringify({ ...save.setup, position: save.position, attended: true });

test('a sound setup comes through JSON as it was', () => {
  expect(checkSetup(nimonspoli, JSON.parse(json), 'run.json')).toEqual(JSON.parse(json));
  expect(checkSetup(boardless, { settings: {} }, 'run.json')).toEqual({ settings: { flips: 3 } });
});

test.each<[string | RegExp, string, string]>([
  [/.*/, 'null', 'setup must be an object'],
  ['"MAX_TURN":15', '"MAX_TURN":"15"', 'setup.settings.MAX_TURN must be a whole number'],
  ['"MAX_TURN"', '"toString"', 'setup.settings must not have the unknown setting "toString"'],
  ['"type":"go"', '"type":"parking"', 'setup.board.tiles must start with the only GO'],
  ['"type":"parking"', '"type":"jail"', 'setup.board.tiles must have exactly one jail'],
  ['"code":"TSK"', '"code":"GRT"', 'setup.board.tiles must give each property a code of its own'],
  ['"code":"TSK"', '"code":"T K"', 'setup.board.tiles[3].code must be one word'],
  ['[2,10,30,90,160,250]', '[2,250]', 'setup.board.tiles[1].rents must be a list of 6'],
  ['[25,50,100,200]', '[]', 'setup.board.railroadRents must be a list of 1 to'],
  ['"current":1', '"current":2', 'setup.position.current must be a whole number from 0 to 1'],
  ['"cash":740', '"cash":-1', 'setup.position.players[1].cash must'],
  ['"tile":6,"owner"', '"tile":0,"owner"', 'setup.position.holdings[0].tile must be a property'],
  [/"discards":\[.*?\]/, '"discards":[]', 'setup.position must have 15 to 30 skill cards'],
])('a setup with %s as %s is refused', (from, to, message) => {
  expect(() => checkSetup(nimonspoli, JSON.parse(edit(json, from, to)), 'run.json')).toThrow(`run.json: ${message}`);
});
