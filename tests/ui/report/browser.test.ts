import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { describeInBrowser, newPage } from '../../support/browser.js';
import { ROOT, scratch } from '../../support/command.js';
import { tournamentHere } from '../../support/runs.js';
import { study } from './support.js';

const NAMES = ['<script>', '=1+1', `</title></svg><img src=x onerror="alert('&amp;')">`, 'long '.repeat(15).trim()];

describeInBrowser('the report in Chromium', () => {
  let url: string;
  beforeAll(async () => {
    const agents = NAMES.flatMap((name) => ['--agent', `greedy:name=${name}`]);
    const rest = ['--config', join(ROOT, 'config/large'), '--seed', '</p><script>', '--games', 24, '--workers', 1];
    const { folder } = await tournamentHere([...agents, ...rest]);
    url = pathToFileURL(join(scratch({ 'report.html': (await study(folder)).page }), 'report.html')).href;
  });

  test.each([1280, 700, 360])('at %i pixels it asks for nothing, fits, and shows names as text', async (width) => {
    const page = await newPage({ viewport: { width, height: 800 } });
    const [requests, messages]: string[][] = [[], []];
    page.on('request', (request) => requests.push(request.url()));
    page.on('console', (message) => messages.push(message.text()));
    await page.goto(url);

    expect(await page.locator('script, img').count()).toBe(0);
    expect(await page.locator('#standings tbody th').allTextContents()).toEqual(
      NAMES.map((name, place) => `${place + 1}. ${name}`),
    );
    const pictures = await page.locator('figure > svg:visible').all();
    expect(pictures).toHaveLength(8);
    for (const picture of pictures) expect((await picture.boundingBox())?.width).toBeLessThanOrEqual(width - 32);
    expect(await page.locator('#landings figure > svg:visible [aria-label=rect]').first().locator('rect').count()).toBe(
      60,
    );
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(width);
    expect(requests).toEqual([url]);
    expect(messages).toEqual([]);
  });
});
