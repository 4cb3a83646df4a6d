// Each kind of study is broken off in one way here, and a sweep in sim/executors/redis/faults.test.ts. All of them meet
// each way in the same code, and sim/experiments/study.test.ts stops and resumes every one.
import { expect, test } from 'vitest';
import { scratch, start } from '../support/command.js';
import { AGENT, env, expectResumed, FLAGS } from '../support/held-study.js';

test.each([
  ['compare', 'SIGKILL', [AGENT, 'random', '--margin', 0.2], { a: AGENT, b: 'random', margin: 0.2 }],
  ['ablate', 'SIGKILL', [AGENT, '--with', 'rock', '--games', 600], { agent: AGENT, with: 'rock', games: 600 }],
  ['population', 'SIGINT', ['--agents', `${AGENT},rock`, '--games', 400], { agents: [AGENT, 'rock'], games: 400 }],
  ['tune', 'SIGINT', [AGENT, '--against', 'rock', '--games', 600], { agent: AGENT, against: ['rock'], games: 600 }],
] as const)('%s goes on after %s to the result of an unbroken run', async (kind, signal, args, options) => {
  const out = scratch();
  const { child, done, says } = start([kind, ...args, ...FLAGS, '--workers', 1, '--out', out], { env });
  await says('held\n');
  child.kill(signal);
  const { status, stdout, stderr } = await done;
  if (signal === 'SIGINT') expect([status, stderr]).toEqual([130, expect.stringContaining(`--resume --out ${out}`)]);
  if (kind === 'tune') expect(stdout).toContain('The best so far, which is not confirmed, is');
  await expectResumed(kind, out, options);
});
