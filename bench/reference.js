import { readFileSync } from 'node:fs';

const agents = (list, ...more) => ['--agents', list, ...more];

/** Means by seat from other implementations of the rules, with fixed seats. `games` is how many they played. */
export const REFERENCE = [
  {
    label: 'greedy × 4',
    args: agents('greedy,greedy,greedy,greedy'),
    games: 400_000,
    win: [0.23, 0.245, 0.257, 0.268],
    cash: [190, 203, 213, 223],
    properties: [6.89, 6.91, 6.86, 6.87],
    bankrupt: [0.108, 0.097, 0.091, 0.088],
    last: [0.0006],
  },
  {
    label: 'passive × 4',
    args: agents('passive,passive,passive,passive'),
    games: 400_000,
    win: [0.275, 0.257, 0.241, 0.228],
    cash: [1147, 1125, 1105, 1087],
    properties: [6.26, 5.93, 5.63, 5.34],
    bankrupt: [0.01, 0.011, 0.013, 0.014],
  },
  {
    label: 'greedy, passive',
    args: agents('greedy,passive'),
    games: 400_000,
    win: [0.067, 0.933],
    cash: [74, 873],
    properties: [16.92, 2.2],
    bankrupt: [0.001, 0.044],
    last: [0.045],
  },
  {
    label: 'greedy, passive, greedy on islands',
    args: agents('greedy,passive,greedy'),
    islands: true,
    games: 400_000,
    win: [0.287, 0.438, 0.275],
    cash: [523, 826, 563],
    properties: [5.61, 0.59, 4.6],
    bankrupt: [0.205, 0.333, 0.245],
    last: [0.214],
  },
  {
    label: 'greedy × 2 with no limit',
    args: agents('greedy,greedy', '--set', 'MAX_TURN=0'),
    games: 100_000,
    win: [0.509, 0.491],
    capped: [0.045],
    rounds: [134],
  },
];

/** For each figure: how to read it from a row of games.csv, and the last digit that the reference prints. */
const FIGURES = {
  win: { read: (row) => Number(row[4]), digit: 0.001 },
  rounds: { read: (row) => Number(row[6]), digit: 1 },
  last: { read: (row) => Number(row[7] === 'last'), digit: 0.001 },
  capped: { read: (row) => Number(row[7] === 'capped'), digit: 0.001 },
  cash: { read: (row) => Number(row[9]), digit: 1 },
  properties: { read: (row) => Number(row[10]), digit: 0.01 },
  bankrupt: { read: (row) => Number(row[11]), digit: 0.001 },
};

/** How many standard errors each mean lies from the reference, counting both samples' errors and its rounding. */
export function zScores(reference, path) {
  const sums = Object.entries(FIGURES).flatMap(([name, figure]) =>
    (reference[name] ?? []).map((expected, at) => ({
      ...figure,
      name,
      seat: at + 1,
      expected,
      n: 0,
      sum: 0,
      squares: 0,
    })),
  );
  for (const line of readFileSync(path, 'utf8').trim().split('\n').slice(1)) {
    const row = line.split(',');
    for (const figure of sums) {
      if (figure.seat !== Number(row[2])) continue;
      const value = figure.read(row);
      figure.n++;
      figure.sum += value;
      figure.squares += value * value;
    }
  }
  return sums.map(({ name, seat, expected, digit, n, sum, squares }) => {
    const mean = sum / n;
    const variance = (squares / n - mean * mean) * (1 / n + 1 / reference.games) + digit ** 2 / 12;
    return { name, seat, mean, expected, z: (mean - expected) / Math.sqrt(variance) };
  });
}
