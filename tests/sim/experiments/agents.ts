import { join } from 'node:path';
import { scratch } from '../../support/command.js';
import { HANG } from '../../support/waiting.js';

const folder = scratch({
  // Against `rock` it wins a throw with chance `skill`, and loses the rest. `mood` can only spoil that.
  'skilled.js': `const { RpsAgent } = require('nimonspoli');
module.exports = class extends RpsAgent {
  static parameters = {
    skill: { default: 0.5, min: 0, max: 1 },
    mood: { default: 'calm', choices: ['sulky', 'calm'] },
  };
  choose(view) {
    return this.params.mood === 'calm' && view.random() < this.params.skill ? 'paper' : 'scissors';
  }
}`,
  'flaky.js': `const { RpsAgent } = require('nimonspoli');
module.exports = class extends RpsAgent {
  static parameters = { odds: { default: 0.7, min: 0.7, max: 1 } };
  choose(view) {
    if (view.random() < this.params.odds) throw new Error('a slip');
    return 'rock';
  }
}`,
  'stuck.js': `const { RpsAgent } = require('nimonspoli');
module.exports = class extends RpsAgent {
  static parameters = { hang: { default: true } };
  choose() {
    if (this.params.hang) ${HANG}
    return 'rock';
  }
}`,
});

export const SKILLED = join(folder, 'skilled.js');
export const FLAKY = join(folder, 'flaky.js');
export const STUCK = join(folder, 'stuck.js');

/** Games of one throw, whose true win rates are known. */
export const ONE_THROW = { game: 'rps', set: { throws: 1 }, seed: 'test', workers: 1 };
