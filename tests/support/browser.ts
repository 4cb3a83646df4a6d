import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, describe, expect, onTestFinished } from 'vitest';
import { CHROMIUM } from './chromium.js';
import { PATIENCE_MS } from './waiting.js';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

let launched: Promise<Browser> | undefined;

/** A `describe` for tests that need Chromium. Without it they are skipped, except in CI, where they fail. */
export function describeInBrowser(name: string, define: () => void): void {
  describe.skipIf(CHROMIUM === undefined && !process.env.CI)(name, () => {
    afterAll(async () => {
      const browser = launched;
      launched = undefined;
      await (await browser)?.close();
    });
    define();
  });
}

/** A page for the running test, in the one browser of its `describe`. An error that the page throws fails the test. */
export async function newPage(options: BrowserContextOptions = {}): Promise<Page> {
  if (CHROMIUM === undefined) throw new Error('Chromium is not on PATH, and in CI no test may be skipped');
  launched ??= chromium.launch({ executablePath: CHROMIUM, args: FLAGS });
  const page = await (await launched).newPage(options);
  page.setDefaultTimeout(PATIENCE_MS);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  return page;
}
