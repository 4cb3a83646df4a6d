import { execFileSync } from 'node:child_process';
import { BIN, figure, race } from '../harness.js';

const REPEATS = 50;

function play(input) {
  const args = [BIN, 'play', '--players', 'Ana,Budi,Citra,Dewi', '--seed', 'bench'];
  return () => execFileSync(process.execPath, args, { input, stdio: 'pipe' });
}

/** The slowest commands of a match, less the time that it takes to start one. */
export default async function () {
  const seconds = await race({ start: play(''), board: play('board\n'.repeat(REPEATS)), hint: play('hint\n') });
  const milliseconds = { unit: ' ms', digits: 0 };
  figure('play, to the first prompt', 1000 * seconds.start, milliseconds);
  figure('play, drawing the board', (1000 * (seconds.board - seconds.start)) / REPEATS, milliseconds);
  figure('play, the first hint', 1000 * (seconds.hint - seconds.start), milliseconds);
}
