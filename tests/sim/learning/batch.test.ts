import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Agent, createBatchEnvironment, createEnvironment } from '../../../src/index.js';
import { ROOT, scratch } from '../../support/command.js';

const PIG = join(ROOT, 'examples/pig.ts');

async function open(options) {
  const batch = await createBatchEnvironment(options);
  onTestFinished(() => batch.close());
  return batch;
}

const rowOf = (array, row, { size }) => array.slice((row * array.length) / size, ((row + 1) * array.length) / size);

/** Follows the adviser, and yields the buffers after each step. */
function* follow(batch, seed, steps) {
  let buffers = batch.reset(seed);
  for (let step = 0; step < steps; step++) {
    buffers = batch.step(buffers.advice);
    yield buffers;
  }
}

function hashOf(batch, seed, row) {
  const hash = createHash('sha256');
  for (const { observations, masks, rewards, terminated } of follow(batch, seed, 150)) {
    for (const array of [observations, masks, rewards, terminated]) hash.update(rowOf(array, row, batch));
  }
  return hash.digest('hex');
}

test("a row's episodes depend on the seed and the row, and not on the workers or the size", async () => {
  const options = { adviser: 'random', set: { MAX_TURN: 3 } };
  const [alone, shared] = [await open({ ...options, size: 5 }), await open({ ...options, size: 7, workers: 3 })];
  const hashes = [0, 2, 4].map((row) => hashOf(alone, 1, row));
  expect([0, 2, 4].map((row) => hashOf(shared, 1, row))).toEqual(hashes);
  expect(new Set([...hashes, hashOf(alone, 2, 0)]).size).toBe(4);
});

test('the first row plays what createEnvironment does, and starts its next episode in the step that ends one', async () => {
  const options = { adviser: 'greedy', set: { MAX_TURN: 2 } };
  const [batch, single] = [await open({ ...options, size: 3 }), await createEnvironment(options)];
  let result = single.reset('seed');
  let episodes = 0;
  for (const buffers of follow(batch, 'seed', 60)) {
    result = single.step(result.info.advice);
    expect([buffers.rewards[0], buffers.terminated[0]]).toEqual([result.reward, Number(result.terminated)]);
    if (result.terminated) {
      expect(rowOf(buffers.finalObservations, 0, batch)).toEqual(result.observation);
      expect([...rowOf(buffers.scores, 0, batch)]).toEqual(result.info.outcome.seats.map(({ score }) => score));
      result = single.reset();
      episodes++;
    }
    expect(rowOf(buffers.observations, 0, batch).join()).toBe(result.observation.join());
    expect(buffers.seats[0]).toBe(result.info.seat);
  }
  expect(episodes).toBeGreaterThan(1);
});

test.each([
  ['nimonspoli', 'expert', { MAX_TURN: 4 }],
  ['ufscar', 'trader', { monopoliesToWin: 1 }],
  ['rps', 'markov', { throws: 30 }],
  ['sudoku', 'solver', {}],
  [PIG, 'holder', { goal: 30 }],
])('every seat of %s learns from %s, and an ended game pays out one win', async (game, adviser, set) => {
  const batch = await open({ game, adviser, set, learners: 'all', size: 2 });
  const seats = new Set();
  const paid: number[] = [];
  for (const buffers of follow(batch, 1, 600)) {
    seats.add(buffers.seats[0]);
    expect(buffers.observations.every((number) => number >= 0 && number <= 1)).toBe(true);
    const total = rowOf(buffers.payoffs, 0, batch).reduce((sum, payoff) => sum + payoff);
    if (buffers.terminated[0]) paid.push(total);
    else expect(total).toBe(0);
    expect(buffers.forfeited[0]).toBe(0);
  }
  expect(seats.size).toBe(batch.players);
  expect(new Set(paid)).toEqual(new Set([1]));
});

test.each([
  ['nimonspoli', 'expert'],
  ['ufscar', 'trader'],
  ['sudoku', 'singles'],
])('in %s, every masked action is taken, and %s advises a learner that ignores it', async (game, adviser) => {
  const batch = await open({ game, adviser, size: 1 });
  let buffers = batch.reset(1);
  for (let step = 0; step < 800; step++) {
    const legal = [...buffers.masks.keys()].filter((action) => buffers.masks[action]);
    expect(legal).toContain(buffers.advice[0]);
    buffers = batch.step([legal[(step * 7919) % legal.length]]);
    expect(buffers.forfeited[0]).toBe(0);
  }
});

test('the learners take the seats that are named, or any that are drawn', async () => {
  const seatsOf = async (options) => {
    const batch = await open({ ...options, adviser: 'greedy', size: 16 });
    const seats = Array.from({ length: batch.size }, () => new Set());
    for (const buffers of follow(batch, 1, 40)) for (const [row, seat] of buffers.seats.entries()) seats[row].add(seat);
    return new Set(seats.map((set) => [...set].sort().join('')));
  };
  expect(await seatsOf({ seat: [3, 1] })).toEqual(new Set(['13']));
  expect(await seatsOf({ learners: 2, opponents: ['greedy'] })).toEqual(new Set(['01', '02', '12']));
});

test('an illegal action forfeits its own episode, and the best of the other seats win', async () => {
  const batch = await open({ learners: 2, opponents: [], size: 2 });
  batch.reset(1);
  const { terminated, forfeited, rewards, payoffs, ranks } = batch.step([0, batch.actionNames.indexOf('buy')]);
  expect([terminated, forfeited, rewards, payoffs, ranks].map((array) => array.join())).toEqual([
    '0,1',
    '0,1',
    '0,0',
    '0,0,0,1',
    '0,0,2,1',
  ]);
  expect(batch.step([0, 0]).forfeited[1]).toBe(0);
});

test('wrong actions are refused before any row moves', async () => {
  const batch = await open({ size: 2 });
  expect(() => batch.step([0, 0])).toThrow('call reset()');
  const before = batch.reset(1).observations.slice();
  for (const actions of [[0], 0, undefined]) expect(() => batch.step(actions)).toThrow('an array of 2 action numbers');
  for (const action of [-1, 0.5, '0', 1e6]) expect(() => batch.step([0, action])).toThrow('no such action');
  expect(batch.buffers.observations).toEqual(before);
  batch.close();
  expect(() => batch.reset()).toThrow('closed');
});

test.each([
  ['throw new Error("oops")', 'failed: oops'],
  ['process.exit(3)', 'ended one of the threads'],
])('an opponent that runs %s on another thread is an error here', async (code, message) => {
  const file = `import { isMainThread } from 'node:worker_threads'; import { Agent } from 'nimonspoli';
    export default class extends Agent { decide(view) { if (!isMainThread) ${code}; return super.decide(view); } }`;
  const batch = await open({ opponents: [join(scratch({ 'a.mjs': file }), 'a.mjs')], seat: 1, size: 2, workers: 2 });
  expect(() => batch.reset(1)).toThrow(message);
});

test('a class on several workers, a size out of range and a game with no encoding are refused', async () => {
  await expect(open({ opponents: [Agent], workers: 2 })).rejects.toThrow("Give the path of the agent's file");
  await expect(open({ size: 1e6 })).rejects.toThrow('size must be a whole number from 1 to 65,536');
  const bare = scratch({ 'pig.ts': readFileSync(PIG, 'utf8').replace('  encoding,\n', '') });
  await expect(open({ game: join(bare, 'pig.ts') })).rejects.toThrow('the kit of pig must declare an encoding');
});
