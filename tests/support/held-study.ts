import { join } from 'node:path';
import { expect } from 'vitest';
import { ablate, compare, population, sweep, tune } from '../../src/index.js';
import { run, scratch } from './command.js';
import { HANG } from './waiting.js';

/** With HOLD set it stops for good in its 150th game, so a study is broken off in the middle on any machine. */
export const HELD_FOLDER = scratch({
  'held.js': `const { RpsAgent } = require('nimonspoli');
let games = 0;
module.exports = class extends RpsAgent {
  static parameters = { paper: { default: 0.1, min: 0, max: 1 } };
  choose(view) {
    if (++games === 150 && process.env.HOLD) { console.log('held'); ${HANG} }
    return view.random() < this.params.paper ? 'paper' : 'scissors';
  }
}`,
});
export const AGENT = `${join(HELD_FOLDER, 'held.js')}:name=held`;
export const FLAGS = '--game rps --set throws=1 --seed test --timeout 600000'.split(' ');
const OPTIONS = { game: 'rps', set: { throws: 1 }, seed: 'test', workers: 1 };
export const env = { HOLD: 'yes', NIMONSPOLI_DATA: scratch() };

export async function expectResumed(kind: string, out: string, options: object) {
  const unbroken = await { ablate, compare, population, sweep, tune }[kind]({ ...OPTIONS, ...options });
  const args = [kind, '--resume', '--out', out, '--workers', 1, '--json'];
  const resumed = await run(args, { env: { ...env, HOLD: '' } });
  expect(JSON.parse(resumed.stdout)).toEqual({ ...unbroken, folder: out });
}
