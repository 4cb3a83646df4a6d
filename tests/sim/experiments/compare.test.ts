import { expect, test } from 'vitest';
import { compare } from '../../../src/index.js';
import { FLAKY, ONE_THROW, SKILLED } from './agents.js';

test('finds the better of two against a field, and bounds the true difference', async () => {
  const options = { a: `${SKILLED}:skill=0.5`, b: `${SKILLED}:skill=0.6`, against: ['rock'], margin: 0.05 };
  const result = await compare({ ...ONE_THROW, ...options });
  expect(result).toMatchObject({ verdict: 'b', games: 4 * result.blocks, players: 2 });
  expect(result.low).toBeLessThan(-0.1);
  expect(result.high).toBeGreaterThan(-0.1);
  expect(result.high).toBeLessThan(0);
});

test('gives one answer, faults and all, for any number of workers', async () => {
  const options = { ...ONE_THROW, a: 'rock', b: FLAKY, margin: 0.05 };
  const alone = await compare(options);
  expect(await compare({ ...options, workers: 2 })).toEqual(alone);
  // Every game is tied but those that are forfeited.
  const forfeits = Math.round(alone.difference * alone.games);
  expect(alone).toMatchObject({ verdict: 'a', faults: [{ agent: FLAKY, kind: 'threw', count: forfeits }] });
});

test.each([
  ['head to head', { players: 3 }, 6],
  ['against a field that holds one of them', { against: ['greedy'], players: 4 }, 8],
])('calls two names for one agent level, %s', async (_, table, block) => {
  const result = await compare({ a: 'cautious:reserve=0', b: 'greedy', margin: 0.1, seed: 1, workers: 1, ...table });
  expect(result).toMatchObject({ verdict: 'level', difference: 0, games: block * result.blocks });
  expect(result.a.winRate).toBe(1 / table.players);
  expect(result.high).toBeGreaterThan(0);
});

test('is undecided when the games run out, and plays no more than it may', async () => {
  const seen: number[] = [];
  const onProgress = ({ done }: { done: number }) => seen.push(done);
  const result = await compare({ ...ONE_THROW, a: 'random', b: 'rock', maxGames: 101, onProgress });
  expect(result).toMatchObject({ verdict: 'undecided', games: 100 });
  expect(seen.at(-1)).toBe(100);
});

test('pairs a game of one by puzzle', async () => {
  const result = await compare({ game: 'sudoku', a: 'random', b: 'solver', margin: 0.2, seed: 1, workers: 1 });
  expect(result).toMatchObject({ verdict: 'b', difference: -1, players: 1, games: 60 });
});

test("throws the signal's reason", async () => {
  const controller = new AbortController();
  const onProgress = ({ done }: { done: number }) => done > 0 && controller.abort(new Error('enough'));
  const running = compare({ ...ONE_THROW, a: 'random', b: 'rock', signal: controller.signal, onProgress });
  await expect(running).rejects.toThrow('enough');
});

test.each([
  [{ margin: 0 }, 'margin must be a number from 0.0001 to 0.5'],
  [{ alpha: Number.NaN }, 'alpha must be'],
  [{ maxGames: 1 }, '--max-games is 1, but one block takes 2 games'],
  [{ players: 1 }, 'nimonspoli takes 2 to 4 players, but --players is 1'],
  [{ b: 'gredy' }, 'Did you mean greedy?'],
  [{ game: 'sudoku', against: ['random'] }, 'a game of one has no opponents'],
  [{ against: Array.from({ length: 30 }, (_, at) => `cautious:reserve=${at}`) }, 'a block of over 20,000 games'],
])('refuses %j', async (options, message) => {
  await expect(compare({ a: 'random', b: 'random', ...options })).rejects.toThrow(message);
});
