import { cpSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';

// Apart from the other entries, so that the chunks which they load at start are not split any finer.
await build({
  entryPoints: { 'web-worker': 'src/web/worker/worker.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  chunkNames: 'web-[name]-[hash]',
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
});

const licence = readFileSync(new URL('../node_modules/preact/LICENSE', import.meta.url), 'utf8');
await build({
  entryPoints: ['src/web/page/main.tsx', 'src/web/page/styles/page.css'].map((file) => ({ in: file, out: 'page' })),
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2023',
  banner: { js: `/*! This file includes Preact.\n\n${licence}*/` },
  logLevel: 'warning',
});
cpSync('src/web/page/static', 'dist/web', { recursive: true });
