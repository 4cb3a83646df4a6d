import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Agent, readBoard } from 'nimonspoli';
import { openMatch } from 'nimonspoli/testing';
import { decisionsIn, figure, four, race, scratch, tournament } from '../harness.js';

const play = (agents, games, ...more) =>
  tournament('--agents', agents, '--games', games, '--seed', 1, '--workers', 1, ...more);

const COPY = fileURLToPath(new URL('../greedy-copy.js', import.meta.url));
const MIX = ['greedy', 'passive', 'cautious', COPY];

/** The time of a table of four different agents, over the mean of each playing itself. */
async function costOfMixing(agents) {
  const tables = [agents.join(), ...agents.map(four)];
  const time = await race(Object.fromEntries(tables.map((table) => [table, () => play(table, 96_000)])), 2);
  return time[agents.join()] / meanOf(agents.map((agent) => time[four(agent)]));
}

const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;

const decisionsAGame = (table) => decisionsIn(table, 1200);

async function mixedTables() {
  const longer = decisionsAGame(MIX.join()) / meanOf(MIX.map((agent) => decisionsAGame(four(agent))));
  figure('Four different agents at a table, against each playing itself', await costOfMixing(MIX), {
    unit: ' times',
    most: 1.15,
    detail: `their games have ${longer.toFixed(2)} times the decisions`,
  });

  // Each file makes a class of its own, but all play the same games.
  const twins = [1, 2, 3, 4].map((number) => join(scratch(), `twin${number}.js`));
  for (const twin of twins) copyFileSync(COPY, twin);
  figure('The same for four classes that play alike', await costOfMixing(twins), { unit: ' times', most: 1.15 });
}

/** Plays whole games in this thread, and returns how many turns they had. */
function playGames(setup, games, observer) {
  const agent = new Agent();
  for (let seed = 0; seed < games; seed++) {
    const match = openMatch({ ...setup, players: 4, seed: String(seed) }, observer);
    while (match.actor !== -1) match.apply(agent.decide(match.view(match.actor)));
  }
}

async function longGames({ board }) {
  const games = 100_000;
  const turnsAGame = (MAX_TURN) => {
    let turns = 0;
    playGames({ board, settings: { MAX_TURN } }, 3000, (event) => {
      if (event.type === 'turn') turns++;
    });
    return turns / 3000;
  };
  const time = await race(
    { short: () => play(four('greedy'), games), long: () => play(four('greedy'), games / 5, '--set', 'MAX_TURN=150') },
    2,
  );
  const [short, long] = [time.short / games / turnsAGame(15), time.long / (games / 5) / turnsAGame(150)];
  figure('Time for each turn at ten times the rounds', long / short, { unit: ' times', most: 1.2 });
}

async function fork({ board }) {
  const [games, forks] = [100_000, 2_000_000];
  const match = openMatch({ board, settings: {}, players: 4, seed: '1' });
  const agent = new Agent();
  while (match.view(0).round < 8) match.apply(agent.decide(match.view(match.actor)));
  const view = match.view(match.actor);
  const kept = [];
  const time = await race({
    game: () => play(four('greedy'), games),
    fork() {
      for (let at = 0; at < forks; at++) kept[0] = view.fork();
    },
  });
  const detail = `${((1e9 * time.fork) / forks).toFixed(0)} ns`;
  figure('Forks in the time of a game', time.game / games / (time.fork / forks), { least: 50, digits: 0, detail });
}

export default async function suite() {
  const setup = await readBoard();
  await fork(setup);
  await longGames(setup);
  await mixedTables();
}
