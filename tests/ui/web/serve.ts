import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { newPage } from '../../support/browser.js';
import { scratch, start } from '../../support/command.js';

/** Starts `serve` on a free port, in a folder of its own that holds `files`, until the test ends. */
export function serve(args: (string | number)[] = [], files: Record<string, string> = {}) {
  return serveIn(scratch(files), args);
}

async function serveIn(cwd: string, args: (string | number)[]) {
  const env = { NIMONSPOLI_DATA: join(cwd, 'data') };
  const server = start(['serve', '--port', 0, '--saves', 'saves', '--seed', 'test', ...args], { cwd, env });
  onTestFinished(async () => {
    server.child.kill();
    await server.done;
  });
  await server.prints('\n');
  const url = server.seen.stdout.trim();

  /** Every answer so far, as it was sent. */
  const heard: string[] = [];
  async function ask(path: string, body?: object) {
    const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
    const response = await fetch(`${url}api/${path}`, body && post);
    const text = await response.text();
    heard.push(text);
    return { status: response.status, body: JSON.parse(text) };
  }
  const frame = async () => (await ask('match')).body;
  const order = ({ match, version }, order: object) => ask('match/play', { match, version, request: order });

  /** Lets the COMs move, and takes each person's first legal action, to the end of the match. */
  async function playOut() {
    let now = await frame();
    while (now.result === null) {
      const [first] = now.offers;
      const otherwise = now.hand === 'hidden' ? { type: 'hand', shown: true } : { type: 'step', hurry: true };
      now = (await order(now, first ? { type: 'act', action: first.action } : otherwise)).body;
    }
    return now;
  }

  /** A `pace` is as if chosen on an earlier visit, so it holds from the first move. */
  async function open({ viewport = { width: 1280, height: 800 }, pace = '' } = {}): Promise<Page> {
    const page = await newPage({ viewport, reducedMotion: 'reduce' });
    if (pace) await page.addInitScript((chosen) => sessionStorage.setItem('pace', chosen), pace);
    await page.goto(url);
    return page;
  }

  /** Stops it as Ctrl-C does, and starts another at the same address. */
  async function restart(): Promise<void> {
    server.child.kill('SIGINT');
    await server.done;
    await serveIn(cwd, ['--port', new URL(url).port]);
  }

  return { ...server, restart, url, cwd, env, heard, ask, frame, order, playOut, open };
}

export function button(page: Page | Locator, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

/** Rolls these faces, in either language. */
export async function setDice(page: Page, ...faces: [number, number]): Promise<void> {
  await button(page, /^(Set dice|Atur dadu)$/).click();
  const dialog = page.getByRole('dialog');
  for (const [die, face] of faces.entries()) await dialog.getByRole('combobox').nth(die).selectOption(String(face));
  await dialog.getByRole('button', { name: /Roll|Lempar/ }).click();
}

/** Waits until the story has told this. */
export function told(page: Page, text: string | RegExp): Promise<void> {
  return page.getByRole('log').getByText(text).last().waitFor();
}

interface Seat {
  cash?: number;
  tile?: string;
  status?: string;
  hand?: string[];
}

/** A save on the default board, at the start of Ana's turn against Budi. */
export function saveOf(ana: Seat, budi: Seat, properties: string[] = [], log: string[] = []): string {
  const seat = (name: string, { cash = 1000, tile = 'GO', status = 'ACTIVE', hand = [] }: Seat) => [
    `${name} ${cash} ${tile} ${status}`,
    hand.length,
    ...hand,
  ];
  const counted = (lines: string[]) => [lines.length, ...lines];
  const players = [2, ...seat('Ana', ana), ...seat('Budi', budi), 'Ana Budi', 'Ana'];
  return `${['3 15', ...players, ...counted(properties), 0, ...counted(log)].join('\n')}\n`;
}
