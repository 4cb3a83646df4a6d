import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const CHROMIUM = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

/** Vitest's global setup, so that a missing browser is mentioned once and not by every file. */
export function setup(): void {
  if (CHROMIUM === undefined && !process.env.CI) console.warn('Chromium is not on PATH: skipping the browser tests.');
}
