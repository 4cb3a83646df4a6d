// The tests' seeded simulations, twenty times over. Each prints how often its interval held the truth, or its test erred.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const VITEST = 'node_modules/vitest/vitest.mjs';

export default function suite() {
  execFileSync(process.execPath, [VITEST, 'run', 'tests/sim/stats', '--reporter=dot', '--testTimeout=0'], {
    cwd: ROOT,
    env: { ...process.env, SIMULATION_EFFORT: '20' },
    stdio: 'inherit',
  });
}
