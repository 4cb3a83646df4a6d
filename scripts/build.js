import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import loadWabt from 'wabt';

// Bundled, since Node loads a few files much faster than a few hundred.
const FOR_NODE = { bundle: true, packages: 'external', platform: 'node', target: 'node20', logLevel: 'warning' };
// Zod is taken in too. It is a hundred files, and those of its languages go unused.
const SPLIT = {
  ...FOR_NODE,
  outdir: 'dist',
  format: 'esm',
  splitting: true,
  alias: { zod: './node_modules/zod/index.js' },
};

rmSync('dist', { recursive: true, force: true });
cpSync('node_modules/zod/LICENSE', 'dist/LICENSE-zod');

// Each entry is split apart from the others, so that the chunks which it loads at start are no finer than it needs.
await build({ ...SPLIT, entryPoints: { cli: 'src/cli/any-command.ts' }, chunkNames: 'cli/[name]-[hash]' });
await build({
  ...SPLIT,
  entryPoints: { 'web-worker': 'src/games/web-worker.ts' },
  chunkNames: 'web-worker/[name]-[hash]',
});
await build({
  ...SPLIT,
  entryPoints: { 'replay-worker': 'src/games/replay-worker.ts' },
  chunkNames: 'replay-worker/[name]-[hash]',
});
await build({
  ...SPLIT,
  entryPoints: {
    index: 'src/index.ts',
    testing: 'src/games/nimonspoli/testing/index.ts',
    bridge: 'src/cli/bridge.ts',
    'learning-worker': 'src/games/learning-worker.ts',
  },
  chunkNames: 'library/[name]-[hash]',
});

// The main job, and the thread that plays the games, are each one CommonJS file. That starts sooner than a module, and
// runs faster: V8 takes the functions and constants of a function's scope as fixed, but looks up a module's at each use.
const ONE_FILE = {
  ...FOR_NODE,
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  format: 'cjs',
  // V8 inlines only so many bytes of code into a function.
  minifySyntax: true,
  banner: { js: "'use strict';" },
  define: { 'import.meta.url': '__filename' },
};
// Each leaves out the parts of a game that it never imports, since it would have to parse them at every start.
const FRONTS = '*/front.js';
await build({ ...ONE_FILE, entryPoints: { tournament: 'src/cli/tournament-only.ts' }, external: [FRONTS] });
await build({ ...ONE_FILE, entryPoints: { worker: 'src/games/worker.ts' }, external: [FRONTS, '*/files/setup.js'] });
await build({ ...ONE_FILE, entryPoints: { 'training-worker': 'src/games/training-worker.ts' } });
await build({ ...ONE_FILE, entryPoints: { host: 'src/sim/executors/threads/host.ts' } });

await build({
  entryPoints: ['src/games/page.ts', 'src/games/page.css'],
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2023',
  banner: { js: `/*! This file includes Preact.\n\n${readFileSync('node_modules/preact/LICENSE', 'utf8')}*/` },
  logLevel: 'warning',
});
cpSync('src/ui/web/page/static', 'dist/web', { recursive: true });

const KERNEL = 'src/agents/nimonspoli/champion/kernel.wat';
writeFileSync(
  'dist/kernel.wasm',
  (await loadWabt()).parseWat(KERNEL, readFileSync(KERNEL, 'utf8')).toBinary({}).buffer,
);
