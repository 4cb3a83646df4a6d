import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ablate, compare, population, sweep, tune } from '../../../src/index.js';
import { scratch } from '../../support/command.js';

/** Every file of a study's folder and of its runs, by path. */
function filesIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

/** Options that abort the study once it has played so many games. */
function abortingAt(games: number) {
  const controller = new AbortController();
  return {
    signal: controller.signal,
    onProgress: ({ done }) => done >= games && controller.abort(new Error('enough')),
  };
}

const STUDIES = { ablate, compare, population, sweep, tune };
const SHORT = { set: { MAX_TURN: 3 }, seed: 'test', workers: 1 };

test.each([
  ['compare', { a: 'cautious:reserve=900', b: 'greedy', margin: 0.05 }, 20],
  ['sweep', { agents: ['cautious', 'greedy'], vary: { 'cautious.reserve': [0, 500, 900] }, games: 60 }, 70],
  ['tune', { agent: 'cautious', against: ['greedy'], games: 400 }, 120],
  ['ablate', { agent: 'cautious', with: 'passive', games: 440 }, 100],
  ['population', { agents: ['cautious', 'greedy'], games: 400 }, 100],
])('%s, stopped and resumed, gives the result and the files of an unbroken one', async (kind, own, stop) => {
  const [whole, out] = [scratch(), scratch()];
  const options = { ...SHORT, ...own };
  const unbroken = await STUDIES[kind]({ ...options, out: whole });
  await expect(STUDIES[kind]({ ...options, out, ...abortingAt(stop) })).rejects.toThrow('enough');
  expect(JSON.parse(filesIn(out)['result.json']).stopped).toBe('it was interrupted');

  expect(await STUDIES[kind]({ out, resume: true, workers: 1 })).toEqual({ ...unbroken, folder: out });
  expect(filesIn(out)).toEqual(filesIn(whole));
  expect(JSON.parse(filesIn(out)['result.json'])).toEqual({ ...unbroken, folder: undefined });
});

test('a tuning keeps each generation as CSV', async () => {
  const out = scratch();
  const { generations } = await tune({ ...SHORT, agent: 'cautious', against: ['greedy'], games: 100, out });
  const [header, first] = filesIn(out)['generations.csv'].split('\n');
  const [{ agent, params }] = generations;
  expect(header).toBe('generation,rank,agent,played,win_rate,low,high,reserve');
  expect(first).toMatch(new RegExp(`^1,1,${agent},.*,${params.reserve}$`));
});

describe('--resume', () => {
  const out = scratch();
  const options = { ...SHORT, a: 'cautious', b: 'greedy', out };

  test('goes on with an undecided comparison that is given more games', async () => {
    expect(await compare({ ...options, maxGames: 20 })).toMatchObject({ verdict: 'undecided', games: 20 });
    const longer = await compare({ ...options, maxGames: 100, resume: true });
    expect(longer).toEqual({ ...(await compare({ ...options, maxGames: 100, out: undefined })), folder: out });
  });

  test.each([
    [{ seed: 'other' }, 'seed was test, and is now other'],
    [{ margin: 0.02 }, 'margin was 0.01, and is now 0.02'],
    [{ maxGames: 50 }, 'maxGames was 100, and is now 50'],
    [{ set: { MAX_TURN: 4 } }, 'set was {"MAX_TURN":3}, and is now {"MAX_TURN":4}'],
    [{ against: ['passive'] }, 'against was not given'],
    [{ resume: false }, 'already holds a study. Choose another --out, or add --resume'],
    [{ out: scratch() }, "is not a study's folder"],
  ])('refuses %j, and touches nothing', async (change, message) => {
    const before = filesIn(out);
    await expect(compare({ ...options, resume: true, ...change })).rejects.toThrow(message);
    expect(filesIn(out)).toEqual(before);
  });

  test.each([
    ['study.json', '"format": 1', '"format": 2', 'is in format 2'],
    ['study.json', '"kind": "compare"', '"kind": "tune"', 'holds the work of tune, not of compare'],
    ['study.json', '"listed": [', '"listed": [7,', 'is damaged: listed'],
    ['study.json', '}', '', 'study.json is damaged'],
    ['runs/games/run.json', '"seed": "test"', '"seed": "other"', 'holds other games'],
  ])('refuses a folder whose %s has %s changed to %s', async (file, from, to, message) => {
    const copy = scratch(filesIn(out));
    writeFileSync(join(copy, file), filesIn(out)[file].replace(from, to));
    await expect(compare({ out: copy, resume: true, workers: 1 })).rejects.toThrow(message);
  });
});
