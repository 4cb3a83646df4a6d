import { cpSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

// Bundled, since Node loads a few files much faster than a few hundred.
const FOR_NODE = { bundle: true, packages: 'external', platform: 'node', target: 'node20', logLevel: 'warning' };
const SPLIT = { ...FOR_NODE, outdir: 'dist', format: 'esm', splitting: true };

rmSync('dist', { recursive: true, force: true });

await build({
  ...SPLIT,
  entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts', testing: 'src/testing/index.ts' },
});

// The thread that plays the games is one CommonJS file. That starts sooner than a module, and runs faster: V8 takes
// the functions and constants of a function's scope as fixed, but looks up a module's at each use.
await build({
  ...FOR_NODE,
  entryPoints: ['src/sim/worker.ts'],
  outfile: 'dist/worker.cjs',
  format: 'cjs',
  banner: { js: "'use strict';" },
  define: { 'import.meta.url': '__filename' },
});

// Apart from the other entries, so that the chunks which they load at start are not split any finer.
await build({ ...SPLIT, entryPoints: { 'web-worker': 'src/web/worker/worker.ts' }, chunkNames: 'web-[name]-[hash]' });

await build({
  entryPoints: ['src/web/page/main.tsx', 'src/web/page/styles/page.css'].map((file) => ({ in: file, out: 'page' })),
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2023',
  banner: { js: `/*! This file includes Preact.\n\n${readFileSync('node_modules/preact/LICENSE', 'utf8')}*/` },
  logLevel: 'warning',
});
cpSync('src/web/page/static', 'dist/web', { recursive: true });
