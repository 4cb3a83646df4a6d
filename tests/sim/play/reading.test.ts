import { expect, test } from 'vitest';
import { causeOfBadGetter } from '../../../src/sim/play/blame.js';
import { asJson } from '../../../src/sim/play/reading.js';

const oops = new Error('oops');
const broken = {
  get cash() {
    throw oops;
  },
};

class Build {
  tile = 3;
  get type() {
    return 'build';
  }
  describe() {}
}

function looped() {
  const action = { type: 'trade', give: { tiles: [1, 3] }, note: {} };
  action.note = action;
  return action;
}

test.each([
  ['a plain action', { type: 'bid', amount: 5 }, { type: 'bid', amount: 5 }],
  ['a number', 4, 4],
  ['no answer', undefined, null],
  ["a class's getters", new Build(), { type: 'build', tile: 3 }],
  ['a note that holds itself', looped(), { type: 'trade', give: { tiles: [1, 3] } }],
  ['a BigInt for a note', { type: 'end', note: 1n }, { type: 'end' }],
  ['a note that throws', { type: 'end', note: broken }, { type: 'end' }],
])('what the game can read is written: %s', (_, action, written) => {
  expect(JSON.parse(asJson(action))).toEqual(written);
});

test.each([
  ['its own', broken],
  ['inherited', Object.create(broken)],
  ['within it', { type: 'trade', give: broken }],
])("an action's getter that throws is the agent's fault: %s", (_, action) => {
  expect(causeOfBadGetter(action, oops)).toMatchObject({ kind: 'threw', message: 'oops' });
});

test("a game that throws on a sound action is no agent's fault", () => {
  for (const action of [{ type: 'end' }, new Build(), looped(), 4, undefined]) {
    expect(() => causeOfBadGetter(action, oops)).toThrow(oops);
  }
});
