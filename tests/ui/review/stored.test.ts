import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { tournament as play, readDecisions, review } from '../../../src/index.js';
import { run, scratch } from '../../support/command.js';
import { readCsv, tournamentHere } from '../../support/runs.js';

/** It throws the game away in its first auction, and if told to, forfeits in round 2. */
const RASH = `const { Agent } = require('nimonspoli');
module.exports = class extends Agent {
  static parameters = { forfeits: { default: false } };
  decide(view) {
    if (this.params.forfeits && view.round === 2) throw new Error('no');
    if (view.question === 'buy') return { type: 'decline' };
    return view.question === 'bid' && view.cash > 900 ? { type: 'bid', amount: view.cash } : super.decide(view);
  }
}`;

const cwd = scratch({ 'rash.js': RASH });
let folder: string;
beforeAll(async () => {
  const agents = './rash.js:name=rash,./rash.js:name=quitter:forfeits=true,passive';
  const flags = ['--fixed-seats', '--games', 1, '--set', 'MAX_TURN=4', '--seed', 1, '--workers', 1];
  ({ folder } = await tournamentHere(['--agents', agents, ...flags], cwd));
});

test('a review ends as games.csv does, finds the blunder at its step, and blames no stand-in', async () => {
  const { chances, seats, mistakes } = await review(folder, 1);
  expect(seats.map(({ name, end }) => [name, end])).toEqual(
    (await readCsv(folder)).map((row) => [row.agent, +row.win]),
  );
  expect(chances.map(({ round }) => round)).toEqual([1, 2, 3, 4]);
  for (const round of chances) expect(round.chances.reduce((a, b) => a + b)).toBeCloseTo(1);
  expect([seats[1].forfeited, chances[2].chances[1]]).toEqual([2, 0]);
  expect(mistakes.filter(({ seat, round }) => seat === 1 && round > 1)).toEqual([]);

  const blunder = mistakes.find(({ seat }) => seat === 0);
  const bids = [];
  for await (const row of readDecisions(folder, { workers: 1 })) if (row.step === blunder.step) bids.push(row);
  expect(bids).toMatchObject([{ agent: 'rash', action: 'bid', round: blunder.round }]);
  expect(blunder.chosen).toMatch(new RegExp(`^bid M[\\d,]+ for .*\\(${bids[0].tile}\\)$`));
  expect(blunder.cost).toBeGreaterThan(0.05);
  expect(seats[0].lost).toBeGreaterThanOrEqual(blunder.cost);
});

test("the command speaks Indonesian, and runs a stranger's agent only once it is named", async () => {
  const env = { NIMONSPOLI_DATA: scratch() };
  const path = join(cwd, 'rash.js');
  const refused = await run(['review', folder, 1], { env });
  expect(refused).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(`add --agent ${path}`) });
  const { stdout, stderr } = await run(['review', folder, 1, '--lang', 'id', '--agent', path], { env });
  expect(stdout, stderr).toMatch(/quitter gugur di putaran 2.*Dadu dan kartu.*rash memilih menawar M.*Lebih baik: /s);
});

test('a game with no coach, an absent game and an unknown language are refused', async () => {
  const out = join(scratch(), 'rps');
  await play({ game: 'rps', agents: ['rock', 'cycle'], games: 2, workers: 1, out });
  await expect(review(out, 1)).rejects.toThrow(`rps has no coach, so its games cannot be reviewed`);
  await expect(review(folder, 2)).rejects.toThrow('has no game 2');
  await expect(review(folder, 1, { lang: 'fr' as never })).rejects.toThrow('unknown language');
});
