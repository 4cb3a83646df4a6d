import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { loadFront, loadKit } from '../../../src/games/index.js';
import { openRun } from '../../../src/sim/store/manifest.js';
import { drawPage } from '../../../src/ui/report/page.js';
import { studyRun } from '../../../src/ui/report/report.js';
import { run } from '../../support/command.js';

/** Time enough for a busy machine. */
const SECONDS = 100;

const chartsIn = (page: string) => [...page.matchAll(/<section id="(\w+)"/g)].map(([, name]) => name);

/** Runs a report that must succeed, and returns its JSON and its page. */
export async function report(folder: string) {
  const { status, stdout, stderr } = await run(['report', folder, '--json', '--seconds', SECONDS]);
  expect(status, stderr).toBe(0);
  const result = JSON.parse(stdout);
  const page = readFileSync(result.file, 'utf8');
  return { ...result, stderr, page, charts: chartsIn(page) };
}

/** The same work in this process, which saves loading Plot each time. */
export async function study(folder: string, seconds = SECONDS) {
  const stored = await openRun(loadKit, folder);
  const map = (await loadFront(stored.job.game))?.map?.(stored.job.setup);
  const options = { sample: 1000, seconds, map, signal: new AbortController().signal, onProgress() {} };
  const found = await studyRun(stored, options);
  const page = drawPage(found);
  return { ...found, page, charts: chartsIn(page) };
}
