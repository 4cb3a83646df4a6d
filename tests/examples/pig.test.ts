import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, run, scratch } from '../support/command.js';

const PIG = readFileSync(join(ROOT, 'examples/pig.ts'), 'utf8');
const PAGE = readFileSync(join(ROOT, 'docs/adding-a-game.md'), 'utf8');

it('runs every command of the page on adding a game, as written', async () => {
  const cwd = scratch({ 'pig.ts': PIG });
  const commands = [...PAGE.matchAll(/^npx nimonspoli (.+)$/gm)].map(([, line]) => line.split(' '));
  let printed = '';
  for (const args of commands) {
    const { status, stdout, stderr } = await run(args, { cwd });
    expect(status, stderr).toBe(0);
    printed += stdout;
  }
  expect(printed).toMatch(/^holder +2,?000 +1,?[78]\d\d /m);
  expect(printed).toContain('This matches games.csv.');
  expect(printed).toContain('holder:at=20 is better');
});
