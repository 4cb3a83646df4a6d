import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, describe, expect, onTestFinished } from 'vitest';
import { CHROMIUM } from './chromium.js';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** A `describe` for tests that need Chromium. Without it they are skipped, except in CI, where they fail. */
export const describeInBrowser = describe.skipIf(CHROMIUM === undefined && !process.env.CI);

let launched: Promise<Browser> | undefined;
afterAll(async () => (await launched)?.close());

/** A page for the running test, in the one browser of its file. An error that the page throws fails the test. */
export async function newPage(options: BrowserContextOptions = {}): Promise<Page> {
  if (CHROMIUM === undefined) throw new Error('Chromium is not on PATH, and in CI no test may be skipped');
  launched ??= chromium.launch({ executablePath: CHROMIUM, args: FLAGS });
  const page = await (await launched).newPage(options);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  return page;
}
