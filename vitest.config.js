import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{js,ts}'],
    setupFiles: ['tests/setup.ts'],
    globalSetup: ['tests/support/temporary.ts', 'tests/support/chromium.ts', 'tests/support/redis.ts'],
    // A worker loads each module once for all its files, so a hook at the top of a shared module would run for only one.
    isolate: false,
    // Generous, so that a busy machine fails nothing. Speed is the benchmark's job.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // More than the cores, since many of these tests wait on a timeout or a child process.
    maxWorkers: availableParallelism() + 2,
    // Node reads these certificates at every start, and the tests start it hundreds of times.
    env: { NODE_EXTRA_CA_CERTS: '' },
  },
});
