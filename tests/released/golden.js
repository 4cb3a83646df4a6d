// The golden games of the built-in agents. After adding an agent or raising a `revision`, pin its games:
//
//   npm run build && node tests/released/golden.js
//
// That adds the pins that are missing, and never changes one that is there.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tournament } from '../../dist/index.js';

const BIN = fileURLToPath(new URL('../../bin/nimonspoli.cjs', import.meta.url));
const PINS = new URL('../fixtures/released/golden.json', import.meta.url);

/** Who sits with the agent, and for how many games. The rivals are the fixed yardsticks. */
const TABLES = {
  nimonspoli: { rivals: ['greedy', 'passive', 'random'], games: 96 },
  ufscar: { rivals: ['greedy', 'random'], games: 24, set: { roundCap: 100 } },
  rps: { rivals: ['cycle'], games: 6 },
  sudoku: { rivals: [], games: 6, set: { level: 'hard' } },
};

/** Agents that look ahead play fewer and shorter games, so that the test stays quick. */
const SLOW = {
  'nimonspoli search': { games: 2, fixedSeats: true, set: { MAX_TURN: 8 } },
  'nimonspoli champion': { games: 2, fixedSeats: true, set: { MAX_TURN: 8 } },
  'ufscar search': { games: 1, fixedSeats: true, set: { roundCap: 12 } },
};

export const readPins = () => JSON.parse(readFileSync(PINS, 'utf8'));

const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** Plays an agent's golden games. It gives the name of their pin, and digests of their rows and of every action. */
export async function playGolden(game, agent) {
  const out = mkdtempSync(join(tmpdir(), 'nimonspoli-golden-'));
  const read = (name) => readFileSync(join(out, name), 'utf8');
  try {
    const { rivals, ...options } = { ...TABLES[game], ...SLOW[`${game} ${agent}`] };
    await tournament({ ...options, game, agents: [agent, ...rivals], seed: 'golden', workers: 1, record: true, out });
    const actions = read('actions.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).actions);
    return {
      name: `${game} ${agent} ${JSON.parse(read('run.json')).agents[0].version}`,
      pin: { rows: digest(read('games.csv')), actions: digest(JSON.stringify(actions)) },
    };
  } finally {
    rmSync(out, { recursive: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const pins = readPins();
  for (const game of Object.keys(TABLES)) {
    const { agents } = JSON.parse(execFileSync(process.execPath, [BIN, 'agents', '--game', game, '--json']));
    for (const agent of agents) {
      const { name, pin } = await playGolden(game, agent.name);
      if (!(name in pins)) console.log(`Pinned ${name}`);
      pins[name] ??= pin;
    }
  }
  writeFileSync(PINS, `${JSON.stringify(pins, undefined, 2)}\n`);
}
