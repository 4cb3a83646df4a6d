import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { loadFront, loadKit } from '../../../src/games/index.js';
import { drawPage } from '../../../src/ui/report/page.js';
import { ResultsFolder } from '../../../src/ui/results-folder.js';
import { run } from '../../support/command.js';

const chartsIn = (page: string) => [...page.matchAll(/<section id="([\w-]+)"/g)].map(([, name]) => name);

/** Runs a report that must succeed, and returns its JSON and its page. */
export async function report(folder: string, flags = [], options = {}) {
  const { status, stdout, stderr } = await run(['report', folder, '--json', ...flags], options);
  expect(status, stderr).toBe(0);
  const result = JSON.parse(stdout);
  const page = readFileSync(result.file, 'utf8');
  return { ...result, stderr, page, charts: chartsIn(page) };
}

/** The same work in this process, which saves loading Plot each time. */
export async function study(folder: string, options = {}) {
  const results = new ResultsFolder({ loadKit, loadFront }, folder);
  const { figures, page } = await results.report(undefined, { workers: 1, ...options });
  const html = drawPage(page);
  return { ...figures, page: html, charts: chartsIn(html) };
}
