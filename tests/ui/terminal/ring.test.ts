import stringWidth from 'fast-string-width';
import { expect, test } from 'vitest';
import { drawRing } from '../../../src/ui/terminal/ring.js';

const cellsOf = (count: number) =>
  Array.from({ length: count }, (_, at) => ({ lines: [`${at}`, '東京都'], row: [`${at}`] }));

/** The numbers in the boxes, from the bottom right and clockwise. */
function walk(ring: string[]): number[] {
  const rows = ring.map((line) => line.match(/\d+/g)?.map(Number) ?? []).filter((row) => row.length > 0);
  const sides = rows.slice(1, -1);
  return [
    ...rows[rows.length - 1].reverse(),
    ...sides.map((row) => row[0]).reverse(),
    ...rows[0],
    ...sides.flatMap((row) => row.slice(1)),
  ];
}

test.each([70, 80, 100, 200])('a ring of any size runs clockwise, aligned, within %i columns', (columns) => {
  for (let size = 20; size <= 60; size += size < 24 ? 1 : 9) {
    const ring = drawRing(cellsOf(size), ['名前 legend'], columns);
    expect(walk(ring)).toEqual([...Array(size).keys()]);
    expect(ring.join()).toContain('名前 legend');
    expect(new Set(ring.map((line) => stringWidth(line))).size).toBe(1);
    expect(stringWidth(ring[0])).toBeLessThanOrEqual(columns);
  }
});

test('a legend that the ring cannot hold goes below it', () => {
  expect(drawRing(cellsOf(20), ['x'.repeat(90)], 100).at(-1)).toBe('x'.repeat(90));
});

test('too few columns get a list', () => {
  expect(drawRing(cellsOf(40), ['legend'], 50)).toEqual([...[...Array(40).keys()].map(String), '', 'legend']);
});
