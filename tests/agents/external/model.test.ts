import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { loadEntrant } from '../../../src/agents/roster.js';
import { Luck } from '../../../src/engine/luck.js';
import { loadKit } from '../../../src/games/index.js';
import { createEnvironment } from '../../../src/index.js';
import { farmTest, filesOf } from '../../sim/executors/redis/farm.js';
import { ROOT, run, scratch } from '../../support/command.js';
import { tournament } from '../../support/runs.js';
import { serve } from '../../ui/web/serve.js';

const POLICIES = join(ROOT, 'tests/fixtures/policies');
const [COUNTER, WEIGHTS] = ['counter.onnx', 'counter.onnx.data'].map((name) => readFileSync(join(POLICIES, name)));
const kit = await loadKit('rps');

/** The model's hands against an opponent that plays these. Scissors is 0, paper is 1 and rock is 2. */
async function handsOf(model: string, against: number[], seed = 'hands'): Promise<number[]> {
  const agent = (await loadEntrant(kit, model)).create();
  const { encoding } = kit;
  const match = kit.game.prepare({ settings: { throws: against.length } })(2, Luck.ofBlock(seed));
  const hands: number[] = [];
  for (const hand of against) {
    const action = await agent.decide(match.view(0));
    hands.push(encoding.numberOf(match.view(0), action));
    match.apply(action);
    match.apply(encoding.actionOf(match.view(1), hand));
  }
  return hands;
}

test('a model plays its best score for what it observes, with its weights in the file that it names', async () => {
  const folder = scratch({ 'Renamed.ONNX': COUNTER, 'counter.onnx.data': WEIGHTS });
  const model = join(folder, 'Renamed.ONNX');
  expect(await handsOf(model, [2, 0, 1, 1])).toEqual([0, 1, 2, 0]);
  writeFileSync(join(folder, 'counter.onnx.data'), Buffer.alloc(WEIGHTS.length));
  expect(await handsOf(model, [2, 0, 1, 1])).toEqual([0, 0, 0, 0]);
});

test.each([
  [1, [0.1, 0.6, 0.3]],
  [0.5, [1 / 46, 36 / 46, 9 / 46]],
])("at a temperature of %d, it samples by the softmax, from its seat's stream", async (temperature, chances) => {
  const [model, rocks] = [`${POLICIES}/paper.onnx:temperature=${temperature}`, Array(600).fill(2)];
  const hands = await handsOf(model, rocks);
  const shares = chances.map((_, hand) => hands.filter((played) => played === hand).length / hands.length);
  expect(shares).toEqual(chances.map((chance) => expect.closeTo(chance, 1)));
  expect(await handsOf(model, rocks.slice(0, 30))).toEqual(hands.slice(0, 30));
  expect(await handsOf(model, rocks.slice(0, 30), 'other')).not.toEqual(hands.slice(0, 30));
});

test.each([
  ['first.onnx', 'it takes float32 in the shape [batch, 785], but rps gives float32 in [batch, 126]'],
  ['many-scores.onnx', 'float32 in the shape [1, 4], but rps needs a float32 score for each of 3 actions'],
  ['misnamed.onnx', 'its one input must be named observation, but it has "input"'],
  ['diverged.onnx', "the model's best score for a legal action is NaN"],
  ['absent.onnx', 'absent.onnx: it cannot be read'],
  ['paper.onnx:temperature=-1', 'must be a number from 0 to 100'],
])('%s is refused', (name, cause) => expect(handsOf(join(POLICIES, name), [0])).rejects.toThrow(cause));

test.each([
  [{ 'a.onnx': 'PK, as torch.save writes' }, 'it is not an ONNX model'],
  [{ 'a.onnx': '' }, 'it is not an ONNX model'],
  [{ 'a.onnx': COUNTER }, 'its data file counter.onnx.data cannot be read'],
  [{ 'a.onnx': COUNTER, 'counter.onnx.data': WEIGHTS.subarray(8) }, 'cannot load'],
  [
    { 'a.onnx': Buffer.from(COUNTER.toString('latin1').replace('counter.onnx', '../nter.onnx'), 'latin1') },
    'outside its folder',
  ],
])('a damaged model is refused: %#', (files, cause) =>
  expect(loadEntrant(kit, join(scratch(files), 'a.onnx'))).rejects.toThrow(cause),
);

test('an environment refuses a model at once', () =>
  expect(createEnvironment({ opponents: ['policy.onnx'] })).rejects.toThrow('an ONNX model cannot play'));

test('a model plays at the terminal once the runtime is installed, here or in the current folder', () => {
  const [home, cwd] = [scratch(), scratch()];
  for (const part of ['bin', 'config', 'dist', 'weights', 'package.json'])
    cpSync(join(ROOT, part), join(home, part), { recursive: true });
  const link = (name: string, folder: string) => {
    mkdirSync(dirname(join(folder, 'node_modules', name)), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name));
  };
  for (const name of Object.keys(manifest.dependencies)) link(name, home);
  const args = ['play', '--players', `com:${POLICIES}/first.onnx,com:greedy`, '--set', 'MAX_TURN=2'];
  const env = { ...process.env, NIMONSPOLI_DATA: scratch(), NODE_PATH: undefined };
  const play = () =>
    spawnSync(process.execPath, [join(home, 'bin/nimonspoli.cjs'), ...args], { cwd, env, encoding: 'utf8' });
  expect(play().stderr).toContain('Install it with: npm install onnxruntime-web');
  link('onnxruntime-web', cwd);
  const { status, stdout, stderr } = play();
  expect([status, stdout.includes('passive')], stderr).toEqual([0, false]);
});

farmTest('a run is the same through Redis, and is not replayed once the weights change', async ({ farm, expect }) => {
  const files = { 'counter.onnx': COUNTER, 'counter.onnx.data': WEIGHTS };
  const cwd = scratch(files);
  const args = ['--game', 'rps', '--agents', 'counter.onnx:temperature=5,random', '--games', 8, '--set', 'throws=9'];
  await farm.worker(['--agents-dir', scratch(files)]);
  const remote = farm.tournament([...args, '--seed', 1], { cwd });
  const { folder, faults } = await tournament(args, cwd);
  expect([faults, (await remote.done).status]).toEqual([[], 0]);
  expect(filesOf(remote.out)).toEqual(filesOf(folder));

  writeFileSync(join(cwd, 'counter.onnx.data'), Buffer.alloc(WEIGHTS.length));
  const { stderr } = await run(['replay', folder, 1], { cwd });
  expect(stderr).toContain('the file counter.onnx.data of counter.onnx has changed');
});

test('a model plays a whole match in the browser', async () => {
  const server = await serve(['--players', `Ana,com:${POLICIES}/first.onnx`, '--set', 'MAX_TURN=2']);
  await server.playOut();
  expect(server.heard.join()).toContain('first.onnx');
  expect(server.heard.join()).not.toMatch('strategy failed');
});
