import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { command, decisionsIn, figure, four, peakMemory, race, scratch, secondsAGame, tournament } from '../harness.js';
import { Greedy, playGames } from '../model/agents.js';
import { DEFAULT_BOARD } from '../model/agreement.js';
import { loadBoard } from '../model/board.js';

const COPY = fileURLToPath(new URL('../greedy-copy.js', import.meta.url));
const BOT = fileURLToPath(new URL('../../examples/agents/bot.py', import.meta.url));
const GAMES = 200_000;

const play = (agents, games, ...more) => tournament('--agents', agents, '--games', games, '--seed', 1, ...more);

async function throughput() {
  const cores = availableParallelism();
  const time = await race({
    model: () => playGames(loadBoard(DEFAULT_BOARD), Array(4).fill(new Greedy()), GAMES),
    one: () => play(four('greedy'), GAMES, '--workers', 1),
    two: () => play(four('greedy'), GAMES, '--workers', 2),
    ...(cores > 2 && { all: () => play(four('greedy'), GAMES) }),
    copy: () => play(four(COPY), GAMES, '--workers', 1),
  });
  figure('Games a second, one worker', GAMES / time.one, { digits: 0 });
  figure(`Games a second, all ${cores} cores`, GAMES / (time.all ?? time.two), { digits: 0 });
  const detail = `the model plays ${Math.round(GAMES / time.model)} a second`;
  figure('One worker against the bare model', time.model / time.one, { unit: ' times as fast', least: 1, detail });
  figure('Two workers against one', time.one / time.two, { unit: ' times', least: 1.85 });
  figure("A user's copy of greedy", (100 * time.one) / time.copy, { unit: '% as fast', least: 80, digits: 0 });
}

async function expertCost() {
  const [greedy, expert] = await secondsAGame([
    { table: four('greedy'), games: 80_000 },
    { table: four('expert'), games: 20_000 },
  ]);
  figure('A game of four expert, in games of four greedy', expert / greedy, { most: 4, digits: 1 });
}

/** The example program as it ships, and as one that asks for nothing in its hello. Both play the same games. */
async function program() {
  const plain = join(scratch(), 'plain.py');
  const source = readFileSync(BOT, 'utf8');
  if (!source.includes('{"want": WANT}')) throw new Error(`${BOT} no longer answers the hello as this expects`);
  writeFileSync(plain, source.replace('{"want": WANT}', '{}'));
  const tables = [BOT, plain].map((path) => ({ table: four(`exec:python3 "${path}"`), games: 120 }));
  const decisions = decisionsIn(tables[0].table, 120);
  const [asking, whole] = (await secondsAGame(tables)).map((seconds) => decisions / seconds);
  const detail = `${Math.round(asking)} decisions a second against ${Math.round(whole)}`;
  figure('The example program, against one game at a time with whole views', asking / whole, {
    unit: ' times as fast',
    least: 3,
    detail,
  });
}

async function startUp() {
  const time = await race(
    {
      node: () => execFileSync(process.execPath, ['-e', '']),
      help: () => command('--help'),
      short: () => play(four('greedy'), 1000),
    },
    15,
  );
  const detail = `bare Node takes ${(time.node * 1000).toFixed(0)} ms`;
  figure('--help', time.help / time.node, { unit: ' start-ups', most: 3, detail });
  figure('1,000 games, start to finish', time.short / time.node, { unit: ' start-ups', most: 8 });
}

function memory() {
  const peak = (games, rounds) =>
    peakMemory(
      'tournament',
      '--agents',
      four('greedy'),
      '--games',
      games,
      '--set',
      `MAX_TURN=${rounds}`,
      '--out',
      scratch(),
    );
  const [small, large, long] = [peak(100_000, 15), peak(1_000_000, 15), peak(100_000, 150)];
  figure('Peak memory at 100,000 games', small, { unit: ' MB', digits: 0 });
  figure('Peak memory at 1,000,000 games', large, { unit: ' MB', digits: 0, most: 400 });
  figure('Memory for ten times the games', large / small, { unit: ' times', most: 1.25 });
  figure('Memory for ten times the rounds', long / small, { unit: ' times', most: 1.25 });
}

export default async function suite() {
  await throughput();
  await expertCost();
  await program();
  await startUp();
  memory();
}
