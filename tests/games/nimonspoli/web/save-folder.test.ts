import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SaveFolder } from '../../../../src/games/nimonspoli/web/server/save-folder.js';
import { scratch } from '../../../support/command.js';

test('a link that leads to no file is no save, and hides none', () => {
  const folder = scratch({ 'game.txt': '1 15' });
  symlinkSync('gone.txt', join(folder, 'broken.txt'));
  symlinkSync('circle.txt', join(folder, 'circle.txt'));
  expect(new SaveFolder(folder).list()).toMatchObject([{ name: 'game' }]);
});
