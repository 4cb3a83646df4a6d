import { rmSync } from 'node:fs';
import { command, figure, peakMemory, scratch } from '../harness.js';

const SIZES = [100_000, 1_000_000];
/** Short games for two, since it is the reading of games.csv that is measured and not the playing. */
const RUN = ['--agents', 'greedy,cautious', '--set', 'MAX_TURN=5', '--seed', 'bench'];

function measure(...args) {
  const start = performance.now();
  const megabytes = peakMemory(...args);
  return { megabytes, seconds: (performance.now() - start) / 1000 };
}

/** Both commands stream games.csv, so ten times the games should take hardly more memory. */
export default function () {
  const [small, large] = SIZES.map((games) => {
    const folder = scratch();
    command('tournament', ...RUN, '--games', games, '--out', folder);
    const report = measure('report', folder);
    const resume = measure('tournament', '--resume', '--games', games + 1000, '--out', folder);
    rmSync(folder, { recursive: true });
    return { report, '--resume': resume };
  });
  for (const name of Object.keys(small)) {
    const [before, after] = [small[name], large[name]];
    figure(`${name}, peak memory at 1,000,000 games over that at 100,000`, after.megabytes / before.megabytes, {
      most: 1.25,
      detail: `${after.megabytes.toFixed(0)} MB against ${before.megabytes.toFixed(0)} MB`,
    });
    figure(`${name}, 1,000,000 games of two seats`, after.seconds, { unit: ' s', digits: 1 });
  }
}
