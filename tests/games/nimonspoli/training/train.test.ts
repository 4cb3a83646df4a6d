import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readWeights, shippedWeights } from '../../../../src/agents/nimonspoli/champion/weights.js';
import { train } from '../../../../src/index.js';
import { run, scratch, start } from '../../../support/command.js';
import { runInProcess } from '../../../support/in-process.js';
import { eventually } from '../../../support/waiting.js';

const SHORT = { config: 'config/small', set: { MAX_TURN: '3' }, seed: '1', measure: 0, workers: 1 };
const FLAGS = ['--config', 'config/small', '--set', 'MAX_TURN=3', '--seed', 1, '--workers', 1];
const text = (folder: string, name = 'weights.json') => readFileSync(join(folder, name), 'utf8');

// One training that several tests compare theirs with.
const unbroken = train({ ...SHORT, games: 96, out: scratch() });

test('it learns on a small board: its chances come much nearer to what happens, and it beats its opponent', async () => {
  const options = { ...SHORT, set: { MAX_TURN: 6 }, against: 'greedy', games: 256 };
  const out = scratch();
  const still = await train({ ...options, rate: 0, games: 64, out: scratch() });
  const learned = await train({ ...options, measure: 120, out });
  expect(learned.curve[0].error).toBeLessThan(0.8 * still.curve[0].error);
  expect(learned.measured).toMatchObject({ against: 'greedy', players: 4, played: 120 });
  expect(learned.measured.low).toBeGreaterThan(0.4);
  expect(learned.agent).toBe(`champion:weights=${join(out, 'weights.json')}`);
  expect(text(out, 'curve.csv')).toMatch(/^games,win_rate,low,high,error\n256(,[\d.]+){4}\n$/);
  expect(text(out, 'curve.svg')).toContain('Wins against greedy');
});

test('the weights are the same on three workers, and when the training is interrupted and extended', async () => {
  const out = scratch();
  const controller = new AbortController();
  const onProgress = ({ done }) => done === 32 && controller.abort(new Error('enough'));
  await expect(train({ ...SHORT, games: 64, out, signal: controller.signal, onProgress })).rejects.toThrow('enough');
  expect((await readWeights(join(out, 'weights.json'))).games).toBe(32);
  await train({ resume: true, out, games: 96, workers: 3, measure: 0 });
  const { folder } = await unbroken;
  for (const name of ['weights.json', 'curve.csv']) expect(text(out, name)).toBe(text(folder, name));
});

test('a killed training resumes, and the command ends with the text of the agent', async () => {
  const cwd = scratch();
  const killed = start(['train', ...FLAGS, '--games', 100_000, '--measure', 4, '--out', 'my net'], { cwd });
  await eventually(() => expect(text(join(cwd, 'my net'), 'curve.svg')).toContain('<svg'));
  killed.child.kill('SIGKILL');
  await killed.done;
  const flags = ['--games', 96, '--workers', 1];
  const { status, stdout, stderr } = await run(['train', '--resume', '--out', 'my net', ...flags], { cwd });
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^After 96 games: wins about.*\n$/)]);
  expect(stdout).toMatch(
    /Against expert at tables of 4, in 4 games of fresh luck.*\nUse:\n'champion:weights=my net.weights.json'\n$/,
  );
  expect(text(join(cwd, 'my net'))).toBe(text((await unbroken).folder));
});

test('training that diverges stops, says so, and keeps its last good weights', async () => {
  const out = scratch();
  const { status, stderr } = await runInProcess([
    'train',
    ...FLAGS,
    '--from',
    'champion',
    '--rate',
    1000,
    '--out',
    out,
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/it diverged after 32 games. The last good weights/)]);
  const kept = await readWeights(join(out, 'weights.json'));
  expect(kept.weights).toEqual(shippedWeights().weights);
  expect(kept.commands.slice(0, -1)).toEqual(shippedWeights().commands);
});

test.each([
  [{ against: './mine.ts' }, '--against takes a built-in agent'],
  [{ against: 'exprt' }, 'Did you mean expert?'],
  [{ from: 'missing.json' }, 'missing.json: cannot be read'],
  [{ set: { MAX_TURN: 0 } }, 'at most 200 rounds'],
  [{ players: 1 }, 'players must be a whole number from 2 to 4'],
  [{ gmaes: 1 }, 'Did you mean games?'],
  [{ resume: true }, "is not a training's folder"],
  [{ out: undefined }, 'train needs out'],
])('it refuses %o', async (options, message) => {
  await expect(train({ ...SHORT, out: scratch(), ...options })).rejects.toThrow(message);
});

test('it does not go on with anything but the training that it began', async () => {
  const { folder } = await unbroken;
  await expect(train({ ...SHORT, out: folder })).rejects.toThrow('already holds a training');
  await expect(train({ resume: true, out: folder, seed: 2 })).rejects.toThrow('--seed is not as it was');
  await expect(train({ resume: true, out: folder, games: 64 })).rejects.toThrow('already played 96 games');

  const saved = JSON.parse(text(folder, 'training.json'));
  const config = scratch({ 'rules.txt': 'MAX_TURN=2' });
  for (const [content, message] of [
    [JSON.stringify({ ...saved, design: { ...saved.design, config } }), 'the board or the opponent has changed'],
    [JSON.stringify({ ...saved, format: 2 }), 'Update nimonspoli'],
    [JSON.stringify({ ...saved, progress: { ...saved.progress, average: [1] } }), 'training.progress.average must'],
    ['{"format":', 'training.json: the file is damaged'],
  ]) {
    const out = scratch();
    writeFileSync(join(out, 'training.json'), content);
    await expect(train({ resume: true, out })).rejects.toThrow(message);
  }
});
