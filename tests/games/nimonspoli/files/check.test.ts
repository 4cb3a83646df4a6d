import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../../support/command.js';
import { runInProcess } from '../../../support/in-process.js';
import { edit, filesOf, ISLANDS, SAVES } from './support.js';

describe('check', () => {
  test('a board, as JSON', async () => {
    const { status, stdout, stderr } = await runInProcess(['check', join(ISLANDS, 'windows'), '--json']);
    const { kind, tiles, settings, warnings } = JSON.parse(stdout);
    expect([status, kind, tiles.length, settings.MAX_TURN, settings.SALDO_AWAL]).toEqual([0, 'board', 20, 20, 1200]);
    const rents = [5, 25, 45, 65, 85, 105];
    expect(tiles[1]).toMatchObject({ code: 'AMB', name: 'AMBON', type: 'street', price: 60, mortgage: 40, rents });
    expect(stderr).toBe(`warning: ${warnings[0]}\n`);
  });

  test('a board, as a table', async () => {
    const { stdout } = await runInProcess(['check', ISLANDS]);
    expect(stdout).toMatch(/20 tiles, 11 of them properties[\s\S]*BJM +BANJARMASIN[\s\S]*SALDO_AWAL=1200/);
  });

  test('a broken board', async () => {
    const { status, stdout, stderr } = await runInProcess(['check', join(ISLANDS, 'broken'), '--json']);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^error: 3 faults:\n.*property.txt, line 3.*\n.*line 5.*\n.*aksi.txt, line 6.*\n$/);
  });

  test('a save, as JSON', async () => {
    expect(JSON.parse((await runInProcess(['check', join(SAVES, 'plain.txt'), '--json'])).stdout)).toEqual({
      kind: 'save',
      round: 3,
      players: [
        { name: 'Ana', cash: 740, tile: 'BGR', status: 'ACTIVE', hand: ['MoveCard 5', 'DiscountCard 30'] },
        { name: 'Budi', cash: 910, tile: 'PEN', status: 'JAILED_2', hand: [] },
      ],
      order: ['Budi', 'Ana'],
      current: 'Ana',
      warnings: [],
    });
  });

  test('a save from another board needs --config', async () => {
    const cwd = scratch({ 'game.txt': edit(edit(filesOf(SAVES)['plain.txt'], /BGR/g, 'AMB'), 'GBR', 'SKT') });
    const refused = await runInProcess(['check', 'game.txt'], { cwd });
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringMatching(/game.txt, line 3.*"AMB".*--config/) });
    const { stdout } = await runInProcess(['check', 'game.txt', '--config', ISLANDS], { cwd });
    expect(stdout).toMatch(/Ana is to play[\s\S]*AMBON \(AMB\) +Ana +festival x2/);
  });

  test.each([
    ['nowhere', /cannot read nowhere: no such file/],
    [join(ISLANDS, 'misc.txt'), /check its folder/],
  ])('%s is neither', async (path, message) => {
    expect(await runInProcess(['check', path])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});
