import { expect, test } from 'vitest';
import { causeOfThrow } from '../../../src/sim/play/blame.js';
import { packagePath } from '../../../src/support/package.js';

test("a stack keeps the agent's frames, however like the package's their paths are", () => {
  const own = `at Mine.buy (${packagePath('agents', 'distance.ts')}:3:1)`;
  const stack = `Error: oops\n    ${own}\n    at dispatch (${packagePath('dist', 'worker.cjs')}:9:1)`;
  expect(causeOfThrow({ message: 'oops', stack })).toEqual({ kind: 'threw', message: 'oops', stack: own });
});
