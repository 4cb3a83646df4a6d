import { fileURLToPath } from 'node:url';
import { figure, intervalOf, tournament } from '../harness.js';

/** No agent is tuned on this seed. */
const SEED = 'strength';

const ROWS = [
  { agent: 'expert', field: 'greedy', rounds: 15, least: 88 },
  { agent: 'expert', field: 'passive', rounds: 15, least: 97 },
  { agent: 'expert', field: 'greedy', rounds: 60, least: 56 },
  { agent: 'expert', field: 'cautious', rounds: 15, least: 85 },
  { agent: 'expert', field: 'cautious', rounds: 60, least: 50 },
  { agent: 'expert', field: 'cautious', rounds: 15, board: 'config/small', least: 50 },
  { agent: 'expert', field: 'cautious', rounds: 15, board: 'config/large', least: 50 },
];

/** One seat against three of another agent, in all seatings. */
export function strength({ agent, field, rounds, board = 'config/default', games = 10_000, ...target }) {
  const config = fileURLToPath(new URL(`../../${board}`, import.meta.url));
  const table = [agent, field, field, field].join();
  const setup = ['--config', config, '--set', `MAX_TURN=${rounds}`];
  const { standings } = tournament('--agents', table, '--games', games, '--seed', SEED, ...setup);
  const { winRate, low, high, played } = standings.find((standing) => standing.agent === agent);
  const faults = standings.reduce((sum, standing) => sum + standing.faults, 0);
  figure(`${agent} against three ${field}, ${rounds} rounds, ${board}`, 100 * winRate, {
    ...target,
    unit: '%',
    digits: 1,
    detail: `${intervalOf({ low, high })} in ${played} games, ${faults} faults`,
  });
}

export default function suite() {
  for (const row of ROWS) strength(row);
}
