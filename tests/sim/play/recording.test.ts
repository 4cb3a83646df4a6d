import { expect, test } from 'vitest';
import { asJson, throwsWhenRead } from '../../../src/sim/play/recording.js';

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

test("a getter that throws is found, whether it is the action's own, inherited or within it", () => {
  for (const action of [broken, Object.create(broken), { give: broken }]) expect(throwsWhenRead(action)).toBe(true);
  for (const action of [{ type: 'end' }, new Build(), looped(), 4, undefined])
    expect(throwsWhenRead(action)).toBe(false);
});
