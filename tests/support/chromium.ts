import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The build with no windows comes first, since it opens a page with much less work. */
export const CHROMIUM = ['chromium-headless-shell', 'chromium', 'chromium-browser']
  .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

/** Vitest's global setup, so that a missing browser is mentioned once and not by every file. */
export function setup(): void {
  if (CHROMIUM === undefined && !process.env.CI) console.warn('Chromium is not on PATH: skipping the browser tests.');
}
