import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{js,ts}'],
    setupFiles: ['tests/setup.ts'],
    globalSetup: ['tests/support/chromium.ts', 'tests/support/redis.ts'],
    // Generous, so that a busy machine fails nothing. Speed is the benchmark's job.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default leaves a core idle, and most of these tests wait on a child process.
    maxWorkers: '100%',
  },
});
