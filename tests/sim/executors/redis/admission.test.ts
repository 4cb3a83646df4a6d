import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hashOfFile } from '../../../../src/agents/external/versions.js';
import { parseAgent } from '../../../../src/agents/spec.js';
import { loadKit } from '../../../../src/games/index.js';
import { AllowedCode, admit, checkRequest } from '../../../../src/sim/executors/redis/admission.js';
import { LocalExecutor } from '../../../../src/sim/executors/threads/local.js';
import { planRun } from '../../../../src/sim/experiments/tournament.js';
import { ROOT, scratch } from '../../../support/command.js';

const { job } = await planRun(new LocalExecutor(1), loadKit, { agents: ['greedy', 'random'], seed: 'a' });
const [greedy, random] = job.agents;

function admitted(changes: object, allowed = new AllowedCode(undefined, [])) {
  return admit({ id: 0, first: 0, count: 1, job: JSON.stringify({ ...job, ...changes }) }, allowed, loadKit);
}

describe('a job', () => {
  test('that is sound is unchanged', async () => expect(await admitted({})).toEqual(job));

  test.each([
    [{ seed: 7 }, 'seed'],
    [{ surprise: true }, 'surprise'],
    [{ game: 'chess' }, 'chess'],
    [{ seatings: [] }, 'seatings'],
    [{ seatings: [[0, 2]] }, 'names an agent that is not there'],
    [{ seatings: [[0, 1], [0]] }, 'must all be of one size'],
    [{ cells: ['one'] }, 'one for each agent'],
    [{ setup: { ...job.setup, settings: { MAX_TURN: 'many' } } }, 'MAX_TURN'],
    [{ setup: { ...job.setup, board: {} } }, 'board'],
    [{ agents: [{ ...greedy, version: 0 }, random] }, /greedy is version \d+, and the run's is 0/],
    [{ agents: [{ ...greedy, source: './mine.js' }, random] }, 'mine.js'],
  ])('with case %# is refused', (changes, cause) => expect(admitted(changes)).rejects.toThrow(cause));

  test.each([null, {}, { id: 0, first: 0, count: 1e9, job: '' }])('in the request %j is refused', (request) => {
    expect(() => checkRequest(request)).toThrow('the batch is malformed');
  });
});

describe("users' code", () => {
  const theirs = scratch({ 'mine.js': 'first', 'bot.py': 'bot' });
  const file = { ...parseAgent('mine.js'), folder: theirs, hash: hashOfFile(join(theirs, 'mine.js')) };
  const program = {
    ...parseAgent('exec:python3 bot.py'),
    folder: theirs,
    files: { 'bot.py': hashOfFile(join(theirs, 'bot.py')) },
  };
  const agentOf = async (spec: object, allowed: AllowedCode) =>
    (await admitted({ agents: [spec, random] }, allowed)).agents[0];

  test('is found in the folder by its hash, as the folder is now', async () => {
    const folder = scratch({ 'mine.js': 'second', 'node_modules/mine.js': 'first' });
    const allowed = new AllowedCode(folder, []);
    await expect(agentOf(file, allowed)).rejects.toThrow("mine.js differs from the run's");
    await expect(agentOf({ ...file, source: join(theirs, 'other.js') }, allowed)).rejects.toThrow(
      'other.js is missing',
    );
    await expect(agentOf({ ...file, hash: undefined }, allowed)).rejects.toThrow('differs');
    writeFileSync(join(folder, 'copy.ts'), 'first');
    expect(await agentOf(file, allowed)).toEqual({ ...file, source: join(folder, 'copy.ts'), folder: undefined });
  });

  test("as a program is the worker's own, with the run's files", async () => {
    const folder = scratch({ 'bot.py': 'bot' });
    const allowed = new AllowedCode(folder, [program.text]);
    expect(await agentOf({ ...program, source: 'another command' }, allowed)).toEqual({ ...program, folder });
    await expect(agentOf(program, new AllowedCode(folder, []))).rejects.toThrow("with --agent 'exec:python3 bot.py'");
    await expect(agentOf(program, new AllowedCode(scratch(), [program.text]))).rejects.toThrow(
      'is missing, or differs',
    );
  });

  test('as a game is found by its hash too', async () => {
    const pig = join(ROOT, 'examples/pig.ts');
    const { job: own } = await planRun(new LocalExecutor(1), loadKit, { game: pig });
    const folder = scratch({ 'dice.ts': readFileSync(pig) });
    expect((await admitted(own, new AllowedCode(folder, []))).game).toBe(join(folder, 'dice.ts'));
    await expect(admitted(own)).rejects.toThrow('no --agents-dir');
  });

  test('is checked when the worker starts', () => {
    expect(() => new AllowedCode(join(theirs, 'absent'), [])).toThrow('no such file or folder');
    expect(() => new AllowedCode(undefined, ['mine.js'])).toThrow('must begin with exec:');
    expect(() => new AllowedCode(undefined, ['exec:'])).toThrow('names no program');
  });
});
