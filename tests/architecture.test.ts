import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { GAME_NAMES } from '../src/games/index.js';
import { ROOT } from './support/command.js';

/** A folder may import from itself, and from any on a later line. */
const LAYERS = [
  ['cli', 'index.ts'],
  ['library.ts'],
  ['games'],
  ['ui'],
  ['sim'],
  ['agents'],
  ['support'],
  ['engine'],
  ['types'],
];

const SRC = join(ROOT, 'src');
const files = readdirSync(SRC, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => {
    const code = readFileSync(join(SRC, path), 'utf8').replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '');
    const imports = [...code.matchAll(/(?:from |import\()['`]([^'`]+)['`]/g)].map(([, name]) => name);
    const local = imports
      .filter((name) => name.startsWith('.'))
      .map((name) => relative(SRC, join(SRC, dirname(path), name)));
    return { path: path.replaceAll(sep, '/'), code, local, packages: imports.filter((name) => !name.startsWith('.')) };
  });

const topOf = (path) => path.split(/[/\\]/)[0].replace(/\.js$/, '.ts');
const layerOf = (path) => LAYERS.findIndex((layer) => layer.includes(topOf(path)));

test('imports point one way', () => {
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter(({ path }) => layerOf(path) < 0).map(({ path }) => path)).toEqual([]);
  const wrong = files.flatMap(({ path, local }) =>
    local.filter((to) => topOf(to) !== topOf(path) && layerOf(to) <= layerOf(path)).map((to) => `${path} → ${to}`),
  );
  expect(wrong).toEqual([]);
});

test('the engine and the built-in agents use nothing of Node, no clock and no Math.random', () => {
  const pure = files.filter(({ path }) => /^(engine|agents)\//.test(path) && !path.startsWith('agents/external/'));
  const impure = pure.filter(
    ({ code, packages }) =>
      packages.some((name) => !name.startsWith('seedrandom/')) ||
      /\b(Math\.random|Date|performance\.|process\.|Buffer)\b/.test(code),
  );
  expect(pure.length).toBeGreaterThan(50);
  expect(impure.map(({ path }) => path)).toEqual([]);
});

test('the runner knows no particular game', () => {
  const names = `(${GAME_NAMES.join('|')})`;
  const ofGame = new RegExp(`/${names}/|(=== |!== |case )'${names}'`);
  const knowing = files.filter(({ path, code }) => path.startsWith('sim/') && ofGame.test(code));
  expect(knowing.map(({ path }) => path)).toEqual([]);
});
