import { expect, test } from 'vitest';
import { grouped, sameWord } from '../../src/support/text.js';

test('only the whole part of a number is grouped', () => {
  const texts = [999, -1234567, 0.1234, 1234.5].map((number) => grouped(number));
  expect(texts).toEqual(['999', '-1,234,567', '0.1234', '1,234.5']);
});

test('an accent tells two words apart, but neither its encoding nor letter case does', () => {
  expect([sameWord('Jos\u00e9', 'JOSE\u0301'), sameWord('Jos\u00e9', 'Jose')]).toEqual([true, false]);
});
