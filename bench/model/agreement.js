// Holds the engine's games against the model's. The two draw different dice, so only their means can agree.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Greedy, Passive, playGames } from './agents.js';
import { loadBoard } from './board.js';

const pathOf = (folder) => fileURLToPath(new URL(`../../${folder}`, import.meta.url));
export const DEFAULT_BOARD = pathOf('config/default');

/** `share` is how many games a table plays, against the others. */
export const TABLES = [
  { label: 'greedy × 4', agents: ['greedy', 'greedy', 'greedy', 'greedy'] },
  { label: 'passive × 4', agents: ['passive', 'passive', 'passive', 'passive'] },
  { label: 'greedy, passive', agents: ['greedy', 'passive'] },
  {
    label: 'greedy, passive, greedy on islands',
    agents: ['greedy', 'passive', 'greedy'],
    board: pathOf('tests/fixtures/islands'),
  },
  { label: 'greedy × 2 with no limit', agents: ['greedy', 'greedy'], maxTurn: 0, share: 0.25 },
].map((table) => ({ board: DEFAULT_BOARD, share: 1, ...table }));

/** The flags with which `tournament` plays a table. */
export function flagsOf({ agents, board, maxTurn, share }, games) {
  const limit = maxTurn === undefined ? [] : ['--set', `MAX_TURN=${maxTurn}`];
  return ['--agents', agents.join(), '--config', board, '--fixed-seats', '--games', games * share, ...limit];
}

/** Running sums of each figure, by name. */
class Means extends Map {
  addSeat(seat, { rounds, end, ...own }) {
    const ofGame = seat === 1 ? { rounds, last: Number(end === 'last'), capped: Number(end === 'capped') } : {};
    for (const [name, value] of Object.entries({ ...own, ...ofGame })) {
      const key = `${name} of seat ${seat}`;
      const [count, sum, squares] = this.get(key) ?? [0, 0, 0];
      this.set(key, [count + 1, sum + value, squares + value * value]);
    }
  }

  estimate(key) {
    const [count, sum, squares] = this.get(key);
    return { mean: sum / count, variance: (squares / count - (sum / count) ** 2) / count };
  }
}

/** For each figure of a run of the table, how many standard errors its mean lies from the model's over as many games. */
export function zScores({ agents, board, maxTurn }, folder) {
  const engine = new Means();
  const rows = readFileSync(join(folder, 'games.csv'), 'utf8').trim().split('\n').slice(1);
  for (const row of rows) {
    const [, , seat, , win, , rounds, end, , cash, properties, bankrupt] = row.split(',');
    engine.addSeat(+seat, {
      end,
      rounds: +rounds,
      win: +win,
      cash: +cash,
      properties: +properties,
      bankrupt: +bankrupt,
    });
  }

  const model = new Means();
  const seated = agents.map((name) => (name === 'greedy' ? new Greedy() : new Passive()));
  playGames(loadBoard(board, maxTurn), seated, rows.length / agents.length, (game) => {
    for (const seat of agents.keys()) {
      const { end, round: rounds, cash, out } = game;
      const [win, properties] = [game.winShare(seat), game.propertyCount(seat)];
      model.addSeat(seat + 1, { end, rounds, win, cash: cash[seat], properties, bankrupt: out[seat] });
    }
  });

  return [...engine.keys()].map((name) => {
    const [ours, theirs] = [engine.estimate(name), model.estimate(name)];
    const gap = ours.mean - theirs.mean;
    return { name, engine: ours.mean, model: theirs.mean, z: gap && gap / Math.sqrt(ours.variance + theirs.variance) };
  });
}
