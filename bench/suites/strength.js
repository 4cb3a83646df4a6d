import { fileURLToPath } from 'node:url';
import { figure, four, secondsAGame, tournament } from '../harness.js';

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

export default async function suite() {
  for (const row of ROWS) strength(row);
  const [greedy, search] = await secondsAGame([
    { table: four('greedy'), games: 80_000 },
    { table: 'search,expert,expert,expert', games: 24 },
  ]);
  figure('A game of search and three expert, in games of four greedy', search / greedy, {
    most: 5000,
    digits: 0,
    detail: `${(1000 * search).toFixed(2)} ms`,
  });
}
