import { command, figure, intervalOf, scratch } from '../harness.js';

/** Each is counted in games, so that its result is the same on every machine. A slow core takes about ten minutes at most. */
const ROWS = [
  {
    label: 'A new network for config/builders, against three expert',
    flags: ['--config', 'config/builders', '--games', 2048, '--measure', 600],
    target: { least: 25 },
  },
  {
    label: 'champion, trained on against champion alone, against three of it',
    flags: ['--from', 'champion', '--against', 'champion', '--games', 2560, '--measure', 1600],
    target: { most: 30 },
  },
];

export default function suite() {
  for (const { label, flags, target } of ROWS) {
    const began = performance.now();
    const { games, measured } = JSON.parse(command('train', ...flags, '--seed', 1, '--json', '--out', scratch()));
    const minutes = ((performance.now() - began) / 60_000).toFixed(1);
    const detail = `${intervalOf(measured)}, after ${games} games and ${minutes} minutes`;
    figure(label, 100 * measured.winRate, { ...target, unit: '%', digits: 1, detail });
  }
}
