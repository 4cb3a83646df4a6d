import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import { isModuleNamespaceObject } from 'node:util/types';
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

/** The two parts of one folder, each a file or a subfolder, between which an import runs. */
function partsOf(from: string, to: string): string[] {
  const paths = [from, to].map((path) => path.replace(/\.\w+$/, '').split(/[/\\]/));
  const parting = paths[0].findIndex(
    (name, at) => name !== paths[1][at] || paths.some((path) => at === path.length - 1),
  );
  return paths.map((path) => path.slice(0, parting + 1).join('/') + (parting < path.length - 1 ? '/' : ''));
}

/** The imports to or from a folder that lead back to where they began, at any depth. A folder's own files may do so. */
function circlesIn(sources: readonly { path: string; local: string[] }[]): string[] {
  const imports = sources.flatMap(({ path, local }) => local.map((to) => ({ path, to, parts: partsOf(path, to) })));
  const next = new Map<string, string[]>();
  for (const {
    parts: [from, to],
  } of imports)
    next.set(from, [...(next.get(from) ?? []), to]);
  const leadsBack = ([from, to]: string[]): boolean => {
    const reached = new Set([to]);
    for (const part of reached) for (const other of next.get(part) ?? []) reached.add(other);
    return reached.has(from);
  };
  return imports
    .filter(({ parts }) => parts.some((part) => part.endsWith('/')) && leadsBack(parts))
    .map(({ path, to }) => `${path} → ${to}`);
}

test('no folder is part of a circle of imports, even of types or of lazy ones', () => {
  const circle = [
    { path: 'sim/a/one.ts', local: ['sim/b/deep/two.js'] },
    { path: 'sim/b/three.ts', local: ['sim/four.js', 'engine/game.js'] },
    { path: 'sim/four.ts', local: ['sim/a/five.js'] },
  ];
  expect(circlesIn(circle)).toHaveLength(3);
  expect(circlesIn(files)).toEqual([]);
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

test('no CommonJS bundle takes a default import from an ES module, which would be the whole module', () => {
  const require = createRequire(import.meta.url);
  const bundles = readdirSync(join(ROOT, 'dist')).filter((name) => name.endsWith('.cjs'));
  const code = bundles.map((name) => readFileSync(join(ROOT, 'dist', name), 'utf8')).join();
  const imported = [...code.matchAll(/__toESM\(require\("([^"]+)"\)/g)].map(([, name]) => name);
  expect(imported).toContain('text-table');
  expect(imported.filter((name) => isModuleNamespaceObject(require(name)))).toEqual([]);
});
