import { rmSync } from 'node:fs';
import { command, figure, race, scratch, tournament } from '../harness.js';

const COMMON = ['--seed', 1, '--workers', 1];
const FIELD = 'expert,cautious,greedy,passive';

function study(...args) {
  const folder = scratch();
  try {
    return JSON.parse(command(...args, ...COMMON, '--json', '--out', folder));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Each study has its default size, and its time takes in its statistics and its pictures. */
async function speed(label, args, agents, target) {
  let games;
  const time = await race(
    {
      study() {
        games = study(...args).games;
      },
      tournament: () => tournament('--agents', agents, '--games', games, ...COMMON),
    },
    2,
  );
  const detail = `${Math.round(games / time.study)} games a second`;
  figure(`${label}, against a tournament's speed`, time.tournament / time.study, { ...target, detail });
}

function widestInterval(size) {
  const others = Array.from({ length: size - 5 }, (_, at) => `cautious:reserve=${400 + 20 * at}`);
  const { standings } = tournament('--agents', [FIELD, 'random', ...others].join(), ...COMMON);
  return Math.max(...standings.flatMap(({ winRate, low, high }) => [winRate - low, high - winRate]));
}

export default async function suite() {
  await speed('ablate', ['ablate', 'cautious', '--with', 'greedy'], 'cautious,cautious,cautious,cautious', {
    least: 0.8,
  });
  await speed('population', ['population', '--agents', FIELD], FIELD, { least: 0.8 });
  await speed('sweep', ['sweep', '--agents', FIELD, '--vary', 'GO_SALARY=196,198,200,202,204'], FIELD);
  figure('The widest interval of 7 agents, by default', 100 * widestInterval(7), { unit: ' points', most: 3 });
  figure('The same of 50 agents', 100 * widestInterval(50), { unit: ' points' });
}
