import { expect } from 'vitest';
import { Luck } from '../../../../src/engine/luck.js';
import { scratch } from '../../../support/command.js';
import { runInProcess } from '../../../support/in-process.js';

interface Player {
  cash?: number;
  tile?: string;
  status?: string;
  hand?: string[];
}

interface Table {
  round?: number;
  players?: Record<string, Player>;
  /** Such as `BGR Ana`, or `BGR Ana MORTGAGED 1 0 0`. */
  held?: string[];
}

const KINDS: Record<string, string> = { GBR: 'railroad', STB: 'railroad', PLN: 'utility' };

/** A save on the default board, with the first player to play. Nobody draws anything but a shield for two turns. */
export function saveOf({ round = 1, players = { Ana: {}, Budi: {} }, held = [] }: Table = {}): string {
  const names = Object.keys(players);
  return [
    `${round} 15`,
    names.length,
    ...Object.entries(players).flatMap(([name, { cash = 1000, tile = 'GO', status = 'ACTIVE', hand = [] }]) => [
      `${name} ${cash} ${tile} ${status}`,
      hand.length,
      ...hand,
    ]),
    names.join(' '),
    names[0],
    held.length,
    ...held.map((holding) => {
      const [code, owner, ...state] = holding.split(' ');
      return `${code} ${KINDS[code] ?? 'street'} ${owner} ${state.join(' ') || 'OWNED 1 0 0'}`;
    }),
    '2\nShieldCard\nShieldCard\n0\n',
  ].join('\n');
}

/** Loads the table, types the answers, which are split at semicolons, and returns what was shown. */
export async function play(table: Table, answers: string, { args = [] as string[], cwd = scratch(), env = {} } = {}) {
  const file = `${scratch({ 'game.txt': saveOf(table) })}/game.txt`;
  const input = `${answers.replaceAll(/; ?/g, '\n')}\n`;
  const { status, stdout, stderr } = await runInProcess(['play', '--load', file, '--seed', '1', ...args], {
    input,
    cwd,
    env,
  });
  expect(status, stderr).toBe(0);
  return stdout;
}

/** The flag for a seed whose first chance or chest card is the one at this place in its deck. */
export function seedDrawing(card: number, deckSize = 3): string[] {
  let seed = 0;
  while (Luck.ofBlock(String(seed)).cards.below(deckSize) !== card) seed++;
  return ['--seed', String(seed)];
}

/** Each of the texts is shown, after the one before it. Runs of spaces count as one. */
export function expectInOrder(shown: string, ...texts: string[]): void {
  let rest = shown.replace(/ +/g, ' ');
  for (const text of texts) {
    expect(rest).toContain(text);
    rest = rest.slice(rest.indexOf(text) + text.length);
  }
}
