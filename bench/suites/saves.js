import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { command, figure, peakMemory, race, scratch } from '../harness.js';

const START = '1 15\n2\nAna 1000 GO ACTIVE\n0\nBudi 1000 GO ACTIVE\n0\nAna Budi\nAna\n0\n0\n';

function saveWith(entries) {
  const path = join(scratch(), 'game.txt');
  const log = Array.from(
    { length: entries },
    (_, at) => `${1 + (at >> 5)} Ana SEWA Bayar M${at % 997} ke Budi (BGR)\n`,
  );
  writeFileSync(path, `${START}${entries}\n${log.join('')}`);
  return path;
}

export default async function saves() {
  const paths = { none: saveWith(0), long: saveWith(100_000), longer: saveWith(1_000_000) };
  const loads = Object.entries(paths).map(([name, path]) => [name, () => command('check', path, '--json')]);
  const { none, long, longer } = await race(Object.fromEntries(loads), 5);
  figure('Loading 100,000 log entries, beside a save with none', long / none, {
    unit: 'x',
    detail: `${Math.round(1000 * long)} ms for the whole command`,
  });
  // Time in line with the length gives 1, and time in line with its square gives 10.
  figure('Time for an entry at 1,000,000, beside that at 100,000', (longer - none) / (long - none) / 10, {
    most: 1.5,
    unit: 'x',
  });
  figure('Peak memory at 100,000 entries', peakMemory('check', paths.long, '--json'), { unit: ' MB', digits: 0 });
}
