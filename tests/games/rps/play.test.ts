import { expect, test } from 'vitest';
import { run, scratch } from '../../support/command.js';
import { runInProcess } from '../../support/in-process.js';

/** Answers are separated by spaces, and `_` is an empty one. */
const play = (answers, args = []) =>
  runInProcess(['play', '--game', 'rps', '--seed', 1, ...args], {
    input: `${answers.replaceAll(' ', '\n').replaceAll('_', '')}\n`,
  });

test('the menus lead to a random computer, and back, and out, and anything else gets an error and the same question', async () => {
  const slips = '5 1 x 2 _ Ana ANA Budi 0 1 1 maybe n';
  const { status, stdout } = await play(`1 3 1 1 Ana ${'4 y '.repeat(20)}4 n ${slips} 4 unread`);
  for (const asked of [
    /(Number \(1-4\): )5\nType a number from 1 to 4\.\n\1/,
    /(Number \(1-3\): )x\nType a number from 1 to 3\.\n\1/,
    /(Player 1, your name: )\nA name has .*\n\1/,
    /(Player 2, your name: )ANA\nANA is the other side's name.*\n\1/,
    /(Ana, your throw .*: )\nType a number from 1 to 4\.\n\1/,
    /(Throw again\? \(y\/n\): )maybe\nAnswer y or n\.\n\1/,
  ]) {
    expect(stdout).toMatch(asked);
  }
  expect(stdout).toContain('  1. Start\n  2. Scores\n  3. Reset the scores\n  4. Exit\n');
  expect(stdout).toContain('  1. Against the computer (random)\n  2. Two players\n  3. Back\n');
  expect(stdout).toContain('Ana, your throw (1 scissors, 2 paper, 3 rock, 4 random): 4\n');
  expect(new Set(stdout.match(/(Ana|Computer) shows \w+/g)).size).toBe(6);
  expect(stdout).toMatch(/Number \(1-4\): 4\n$/);
  expect(status).toBe(0);
});

test('each throw shows both hands, who won and the score, until the match ends', async () => {
  const { stdout } = await play('1 1 Ana 1 y 2 y 3 y 2 4', ['--players', 'rock', '--set', 'throws=4']);
  for (const told of [
    'Throw 1: Ana shows scissors, and Computer shows rock.\nComputer wins the throw. Score: Ana 0, Computer 1.\nThrow again? (y/n)',
    'Throw 2: Ana shows paper, and Computer shows rock.\nAna wins the throw. Score: Ana 1, Computer 1.\nThrow again? (y/n)',
    'Throw 3: Ana shows rock, and Computer shows rock.\nIt is a tie. Score: Ana 1, Computer 1.\nThrow again? (y/n)',
    'Score: Ana 2, Computer 1.\nAna wins the match, 2 to 1.\n\n',
  ]) {
    expect(stdout).toContain(told);
  }
});

test("two people's throws are not echoed, and the scores are highest first until a confirmed reset", async () => {
  const answers = '1 2 Ana Budi 1 3 y 1 3 n 1 1 Ana 1 n 3 n 2 3 y 2 4';
  const { stdout } = await play(answers, ['--players', 'com:rock']);
  expect(stdout).toMatch(
    /Ana, your throw \(.*\): \nBudi, your throw \(.*\): \nThrow 1: Ana shows scissors, and Budi shows rock/,
  );
  expect(stdout).toMatch(/Player 2 \(Budi\) +2\nComputer \(rock\) +1\nPlayer 1 \(Ana\) +0\n/);
  expect(stdout).toMatch(/reset\.\n[\s\S]*Player 1 \(Ana\) +0\nPlayer 2 \(Budi\) +0\nComputer \(rock\) +0\n/);
});

test('it speaks Indonesian, takes names from --players, and ends with its input', async () => {
  const { status, stdout } = await play('1 1 2 ya', ['--lang', 'id', '--players', 'Ana,com:rock']);
  expect(stdout).toContain('Ana memilih kertas, dan Komputer memilih batu.\nAna memenangi ronde ini.');
  expect(status).toBe(0);
});

test("a user's agent that fails is reported, and the match goes on", async () => {
  const source = `import { RpsAgent } from 'nimonspoli';
    export default class extends RpsAgent { choose() { throw new Error('oops'); } }`;
  const options = { cwd: scratch({ 'bad.mjs': source }), input: '1\n1\nAna\n1\ny\n1\nn\n4\n' };
  const { stdout } = await run(['play', '--game', 'rps', '--players', 'bad.mjs'], options);
  expect(stdout.match(/has failed.*oops/g)).toHaveLength(1);
  expect(stdout).toContain('Throw 2:');
});

test.each([
  [['--players', 'com,com'], 'up to two names and one agent'],
  [['--players', 'com:expret'], 'Did you mean expert?'],
])('%j is refused', async (args, message) => {
  expect(await play('4', args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
