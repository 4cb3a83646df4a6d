import { figure, tournament } from '../harness.js';

function expertAgainst(rival, games) {
  const { standings } = tournament('--game', 'rps', '--agents', `expert,${rival}`, '--games', games, '--seed', 'bench');
  return standings.find(({ agent }) => agent === 'expert');
}

export default function rps() {
  for (const rival of ['rock', 'cycle', 'copy', 'frequency', 'markov']) {
    const { winRate, played } = expertAgainst(rival, 400);
    figure(`expert against ${rival}`, 100 * winRate, { least: 95, unit: '%', digits: 1, detail: `${played} matches` });
  }
  const { winRate, low, high, played } = expertAgainst('random', 4000);
  const interval = `${(100 * low).toFixed(1)}% to ${(100 * high).toFixed(1)}%`;
  const level = low <= 0.5 && high >= 0.5;
  figure('expert against random', 100 * winRate, {
    unit: '%',
    digits: 1,
    detail: `${played} matches, ${interval}; target an interval that holds 50%: ${level ? 'met' : 'MISSED'}`,
  });
}
