import { expect, test } from 'vitest';
import { nearest } from '../../src/support/nearest.js';

const choices = ['greedy', 'expert', 'search', 'random', 'help', 'end', 'roll', 'GO', 'MAX_TURN', 'JAIL_FINE'];

test.each([
  ['gredy', 'greedy'],
  ['EXPRET', 'expert'],
  ['hlep', 'help'],
  ['exp', 'expert'],
  ['maxturn', 'MAX_TURN'],
])('%s is a slip for %s', (typed, meant) => {
  expect(nearest(typed, choices)).toBe(meant);
});

test.each(['', 'x', 'bid', 'sell', 'smart', 'trader', 'MAX_CASH', 'JAIL_CARD'])(
  '"%s" is a slip for nothing',
  (typed) => {
    expect(nearest(typed, choices)).toBeUndefined();
  },
);
