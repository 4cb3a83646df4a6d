import { fileURLToPath } from 'node:url';
import { figure, race, tournament } from '../harness.js';

/** No agent is tuned on this seed. */
const SEED = 'strength';

const ROWS = [
  { agent: 'expert', field: 'greedy', rounds: 15, least: 88 },
  { agent: 'expert', field: 'passive', rounds: 15, least: 97 },
  { agent: 'expert', field: 'greedy', rounds: 60, least: 56 },
  { agent: 'expert', field: 'cautious', rounds: 15, least: 85 },
  { agent: 'expert', field: 'cautious', rounds: 60, least: 50 },
  { agent: 'expert', field: 'cautious', rounds: 15, board: 'small', least: 50 },
  { agent: 'expert', field: 'cautious', rounds: 15, board: 'large', least: 50 },
  { agent: 'search', field: 'expert', rounds: 15, games: 1600, least: 33 },
];

/** The most that a game at each table may cost, in games of four `greedy`. */
const COSTS = [
  { table: 'expert,expert,expert,expert', games: 20_000, most: 6 },
  { table: 'search,expert,expert,expert', games: 24, most: 5000 },
];
const GREEDY = { table: 'greedy,greedy,greedy,greedy', games: 80_000 };

const percent = (share) => (100 * share).toFixed(1);

function strength({ agent, field, rounds, board = 'default', games = 10_000, least }) {
  const config = fileURLToPath(new URL(`../../config/${board}`, import.meta.url));
  const table = [agent, field, field, field].join();
  const setup = ['--config', config, '--set', `MAX_TURN=${rounds}`];
  const { standings } = tournament('--agents', table, '--games', games, '--seed', SEED, ...setup);
  const { winRate, low, high, played } = standings.find((standing) => standing.agent === agent);
  const faults = standings.reduce((sum, standing) => sum + standing.faults, 0);
  figure(`${agent} against three ${field}, ${rounds} rounds, ${board} board`, 100 * winRate, {
    least,
    unit: '%',
    digits: 1,
    detail: `${percent(low)}% to ${percent(high)}% in ${played} games, ${faults} faults`,
  });
}

/** A longer run less a shorter one, so that starting and warming up cancel. */
async function secondsAGame(tables) {
  const play = (table, games) => () => tournament('--agents', table, '--games', games, '--seed', SEED, '--workers', 1);
  const works = tables.flatMap(({ table, games }) => [
    [`${table} short`, play(table, games / 2)],
    [`${table} long`, play(table, (3 * games) / 2)],
  ]);
  const times = await race(Object.fromEntries(works), 2);
  return tables.map(({ table, games }) => (times[`${table} long`] - times[`${table} short`]) / games);
}

export default async function suite() {
  for (const row of ROWS) strength(row);
  const [greedy, ...others] = await secondsAGame([GREEDY, ...COSTS]);
  COSTS.forEach(({ table, most }, at) => {
    figure(`A game of ${table}, in greedy games`, others[at] / greedy, {
      most,
      digits: 1,
      detail: `${(1000 * others[at]).toFixed(2)} ms`,
    });
  });
}
