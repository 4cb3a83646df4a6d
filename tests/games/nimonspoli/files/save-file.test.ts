import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { readBoard } from '../../../../src/games/nimonspoli/files/board-folder.js';
import { readSave, writeSave } from '../../../../src/games/nimonspoli/files/saves/index.js';
import { files } from '../../../../src/games/nimonspoli/files/setup.js';
import { ROOT, scratch } from '../../../support/command.js';
import { faultsOf, SAVES } from './support.js';

const standard = readBoard();
const { save } = readSave(join(SAVES, 'plain.txt'), standard);

test('a save replaces the old file, through a link too, and leaves nothing else behind', () => {
  const dir = scratch({ 'game.txt': 'old' });
  symlinkSync('game.txt', join(dir, 'link.txt'));
  writeSave(join(dir, 'link.txt'), save);
  expect(readSave(join(dir, 'game.txt'), standard).save).toEqual(save);
  expect(lstatSync(join(dir, 'link.txt')).isSymbolicLink()).toBe(true);
  expect(readdirSync(dir).sort()).toEqual(['game.txt', 'link.txt']);
});

test('a path that cannot be written is named, with the cause', () => {
  const dir = scratch();
  expect(() => writeSave(join(dir, 'no/game.txt'), save)).toThrow(/no.game.txt: no such file or folder/);
  expect(() => writeSave(dir, save)).toThrow(/it is a folder/);
});

test.skipIf(process.platform === 'win32')('a write that stops half-way leaves the old file whole', () => {
  const dir = scratch({ 'game.txt': 'old' });
  const script = join(scratch(), 'write.cjs');
  const contents = `require('./src/games/nimonspoli/files/saves/index.ts').writeSave('game.txt', ${JSON.stringify(save)})`;
  const define = { 'import.meta.url': JSON.stringify(import.meta.url) };
  buildSync({ stdin: { contents, resolveDir: ROOT }, outfile: script, bundle: true, platform: 'node', define });
  const limited = ['-c', 'ulimit -f 2 && exec "$0" "$1"', process.execPath, script];
  expect(spawnSync('sh', limited, { cwd: dir, encoding: 'utf8' }).stderr).toMatch(/game.txt: .*largest size allowed/);
  expect([readdirSync(dir), readFileSync(join(dir, 'game.txt'), 'utf8')]).toEqual([['game.txt'], 'old']);
});

test('a file that is missing, or over 50 MB, is refused', () => {
  const path = join(scratch({ 'game.txt': '3 15' }), 'game.txt');
  truncateSync(path, 50 * 2 ** 20 + 1);
  expect(faultsOf(() => readSave(path, standard))).toMatchObject([{ code: 'tooLarge' }]);
  expect(faultsOf(() => readSave(`${path}.bak`, standard))).toMatchObject([{ code: 'unreadable' }]);
});

test('a round past the limit is warned of, by the limit that is in force', async () => {
  const path = join(scratch(), 'game.txt');
  writeSave(path, { ...save, position: { ...save.position, round: 99 } });
  const past = (limit: string) => [expect.stringContaining(`round 99 is past ${limit}`)];
  expect(readSave(path, standard).warnings).toEqual(past('MAX_TURN'));
  expect(readSave(path, standard, { MAX_TURN: '99' }).warnings).toEqual([]);
  expect((await files.readStart(path, standard, { MAX_TURN: 0, roundCap: 98 })).warnings).toEqual(past('roundCap'));
  writeSave(path, save);
  expect(readSave(path, standard, { max_turn: '2' }).warnings).toEqual([expect.stringContaining('past MAX_TURN')]);
});

test('a long log comes back whole', () => {
  const path = join(scratch(), 'game.txt');
  const log = Array.from({ length: 150_000 }, (_, at) => ({ round: 1, player: 'Ana', type: 'DADU', detail: `${at}` }));
  writeSave(path, { ...save, log });
  const loaded = readSave(path, standard).save.log;
  expect([loaded.length, loaded.at(-1)]).toEqual([log.length, log.at(-1)]);
});
