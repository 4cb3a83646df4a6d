import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadModule } from '../../../src/agents/external/modules.js';
import { scratch } from '../../support/command.js';

const load = (folder: string, file = 'main.ts') => loadModule(join(folder, file), file, {});

test('a module is made of its imports and of the files that it reads, but not of those that it writes', async () => {
  const folder = scratch({
    'main.ts': `import { appendFileSync, existsSync, readFileSync } from 'node:fs';
      import { readFile } from 'node:fs/promises';
      import { next } from './lib/helper.js';
      const here = (name: string) => new URL(name, import.meta.url);
      appendFileSync(here('out.txt'), 'started');
      readFileSync(here('out.txt'));
      export default [next, String(await readFile(here('book.txt'))), existsSync(here('extra.txt'))];`,
    'lib/helper.ts': "import weights from '../weights.json' with { type: 'json' };\nexport const next = weights.n + 1;",
    'weights.json': '{ "n": 1 }',
    'book.txt': 'e4',
  });
  const { exported, monitor } = await load(folder);
  const hash = expect.stringMatching(/^[\da-f]{64}$/);
  expect(exported).toEqual([2, 'e4', false]);
  expect(monitor.files()).toEqual({
    '.': hash,
    'lib/helper.ts': hash,
    'weights.json': hash,
    'book.txt': hash,
    'extra.txt': '',
    'out.txt': null,
  });

  writeFileSync(join(folder, 'weights.json'), '{ "n": 5 }');
  expect((await load(folder)).exported).toEqual([6, 'e4', false]);
});

test.each([
  ['helper.cjs', "import Base from './helper.cjs';"],
  ['helper.js', "import Base from './helper.js';"],
  [
    'helper.cjs',
    "import { createRequire } from 'module';\nconst Base = createRequire(import.meta.url)('./helper.cjs');",
  ],
])('a CommonJS %s that requires the package is found by %s', async (name, line) => {
  const folder = scratch({
    [name]: "const { Agent } = require('nimonspoli');\nmodule.exports = class Base extends Agent {};",
    'main.mjs': `${line}\nexport default [Base.name, typeof new Base().buy];`,
  });
  expect((await load(folder, 'main.mjs')).exported).toEqual(['Base', 'function']);
});

test("Math.random() is seeded while a module and its imports load, and is the system's again afterwards", async () => {
  const folder = scratch({
    'main.ts': "import drawn from './helper.cjs';\nexport default [drawn, Math.random(), () => Math.random()];",
    'helper.cjs': 'module.exports = Math.random();',
  });
  const [first, second] = [(await load(folder)).exported, (await load(folder)).exported];
  expect(first.slice(0, 2)).toEqual(second.slice(0, 2));
  expect(first[0]).not.toBe(first[1]);
  expect(first[2]()).not.toBe(second[2]());
});
