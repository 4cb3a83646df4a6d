import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { DataFile, dataFolder } from '../../src/support/data-folder.js';
import { scratch } from './command.js';

const FORMAT = { name: 'tally.json', version: 2, schema: z.object({ count: z.int() }), empty: () => ({ count: 0 }) };
const addOne = ({ count }) => ({ count: count + 1 });

function open(folder) {
  const damage = [];
  return { file: new DataFile(FORMAT, (found) => damage.push(found), folder), damage, folder };
}

afterEach(() => vi.unstubAllEnvs());

test('NIMONSPOLI_DATA moves the folder, unless it is empty', () => {
  const folder = scratch();
  vi.stubEnv('NIMONSPOLI_DATA', folder);
  expect(dataFolder()).toBe(folder);
  vi.stubEnv('NIMONSPOLI_DATA', '');
  expect(dataFolder()).toMatch(/nimonspoli([\\/]Data)?$/);
});

test('reading makes nothing, and the first update makes the folder and a versioned file', async () => {
  const base = scratch();
  const { file, folder } = open(join(base, 'new/folder'));
  expect(await file.read()).toEqual({ count: 0 });
  expect(readdirSync(base)).toEqual([]);
  expect(await file.update(addOne)).toEqual({ count: 1 });
  expect(JSON.parse(readFileSync(file.path, 'utf8'))).toEqual({ version: 2, count: 1 });
  expect(readdirSync(folder)).toEqual(['tally.json']);
});

test('updates at once all count', async () => {
  const folder = scratch();
  await Promise.all(Array.from({ length: 12 }, () => open(folder).file.update(addOne)));
  expect(await open(folder).file.read()).toEqual({ count: 12 });
});

test("a dead process's lock is no obstacle", async () => {
  const { file } = open(scratch());
  mkdirSync(`${file.path}.lock`);
  const lately = new Date(Date.now() - 4800);
  utimesSync(`${file.path}.lock`, lately, lately);
  expect(await file.update(addOne)).toEqual({ count: 1 });
});

test('a change that throws leaves the file as it was, and unlocked', async () => {
  const { file, folder } = open(scratch({ 'tally.json': '\ufeff{"version":2,\r\n"count":5}' }));
  await expect(file.update(() => JSON.parse('{'))).rejects.toThrow(SyntaxError);
  expect(readdirSync(folder)).toEqual(['tally.json']);
  expect(await file.read()).toEqual({ count: 5 });
});

test('each damaged file is reported and kept under a name of its own', async () => {
  const { file, damage } = open(scratch());
  const contents = ['', '{"version":2,"cou', 'null', '[]', '{"count":1}', '{"version":2,"count":"many"}'];
  for (const [at, content] of contents.entries()) {
    writeFileSync(file.path, content);
    expect(await (at % 2 ? file.update(addOne) : file.read())).toEqual({ count: at % 2 });
  }
  expect(damage.map(({ keptAs }) => readFileSync(keptAs, 'utf8'))).toEqual(contents);
  expect(damage[0]).toEqual({ path: file.path, keptAs: `${file.path}.damaged-1` });
});

test('a newer version is refused untouched', async () => {
  const content = '{"version":3,"counts":[]}';
  const { file, folder } = open(scratch({ 'tally.json': content }));
  await expect(file.read()).rejects.toThrow('has format version 3');
  await expect(file.update(addOne)).rejects.toThrow('has format version 3');
  expect(readdirSync(folder)).toEqual(['tally.json']);
  expect(readFileSync(file.path, 'utf8')).toBe(content);
});

test('a folder that cannot be used is named, with the cause', async () => {
  const { file } = open(join(scratch({ plain: '' }), 'plain/data'));
  await expect(file.update(addOne)).rejects.toThrow(`cannot write ${file.path}: part of the path is not a folder`);
});
