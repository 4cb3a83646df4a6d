import { describe, expect, test } from 'vitest';
import { facesOf, isDouble, ROLLS, rollOf, sumOf } from '../../src/engine/dice.js';
import { Luck } from '../../src/engine/luck.js';
import { Stream } from '../../src/engine/stream.js';

const times = <Item>(length: number, make: (at: number) => Item) => Array.from({ length }, (_, at) => make(at));
const rolls = (luck: Luck, seat = 0) => times(20, () => luck.roll(seat));

/** Pearson's statistic against equal counts, as a number of standard deviations from what chance gives. */
function unevenness(cells: number[], size: number): number {
  const counts = Array(size).fill(0);
  for (const cell of cells) counts[cell]++;
  const expected = cells.length / size;
  const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(statistic - (size - 1)) / Math.sqrt(2 * (size - 1));
}

test('the 36 rolls are the 36 pairs of faces', () => {
  const pairs = times(ROLLS, facesOf);
  expect(pairs).toEqual(times(6, (first) => times(6, (second) => [first + 1, second + 1])).flat());
  pairs.forEach(([first, second], roll) => {
    expect([rollOf(first, second), sumOf(roll), isDouble(roll)]).toEqual([roll, first + second, first === second]);
  });
});

describe('a stream', () => {
  test('is taken up again from its seed and its count of draws', () => {
    const stream = new Stream(2 ** 52 + 5);
    times(7, () => stream.fraction());
    const again = new Stream(2 ** 52 + 5, stream.drawn);
    expect(times(5, () => again.fraction())).toEqual(times(5, () => stream.fraction()));
  });

  test('uses all 53 bits of its seed', () => {
    expect(new Set([5, 2 ** 32 + 5, 2 ** 52 + 5].map((seed) => new Stream(seed).fraction())).size).toBe(3);
  });

  test('shuffles into every order alike', () => {
    const stream = new Stream(1);
    const orders = times(4800, () => stream.shuffle([0, 1, 2, 3]).join());
    const distinct = [...new Set(orders)];
    const cells = orders.map((order) => distinct.indexOf(order));
    expect(unevenness(cells, 24)).toBeLessThan(4);
  });
});

describe('luck', () => {
  test('is fixed by the seed and the block', () => {
    const games = [Luck.ofBlock('a', 1), Luck.ofBlock('a', 1), Luck.ofBlock('a', 2), Luck.ofBlock('b', 1)];
    const dice = games.map((luck) => rolls(luck).join());
    expect([dice[0], new Set(dice).size]).toEqual([dice[1], 3]);
  });

  test("gives a seat the same dice, whatever is drawn for cards, agents, forks and other seats' dice", () => {
    const busy = Luck.ofBlock('a');
    const dice = times(20, () => {
      busy.cards.fraction();
      busy.agent(1).fraction();
      busy.forFork(1).roll(1);
      busy.roll(0);
      return busy.roll(1);
    });
    expect(dice).toEqual(rolls(Luck.ofBlock('a'), 1));
  });

  test('gives set dice first, in order, to whoever rolls, and then goes on as it would have', () => {
    const luck = new Luck(1);
    luck.setDice(1, 2);
    luck.setDice(6, 5);
    expect([luck.roll(1), luck.roll(0)].flatMap(facesOf)).toEqual([1, 2, 6, 5]);
    expect(rolls(luck)).toEqual(rolls(new Luck(1)));
  });

  test('has a copy that goes on as it does, set dice included, and apart from it', () => {
    const luck = new Luck(1);
    const drawAll = (from: Luck) => [rolls(from, 3), from.cards.fraction(), from.agent(2).fraction()];
    drawAll(luck);
    luck.setDice(4, 4);
    expect(drawAll(luck.copy())).toEqual(drawAll(luck));
  });

  const die = (luck: Luck, seat = 0) => luck.roll(seat) % 6;
  const block = (at: number) => Luck.ofBlock('seed', at);
  const twice = (luck: Luck) => [die(luck), die(luck)];

  test.each<[string, (at: number) => number[]]>([
    ['neighbouring blocks', (at) => [die(block(2 * at)), die(block(2 * at + 1))]],
    ['neighbouring seeds', (at) => [die(Luck.ofBlock(`${2 * at}`)), die(Luck.ofBlock(`${2 * at + 1}`))]],
    ['a seed and a block that trade places', (at) => [die(Luck.ofBlock(`${at}`, 1)), die(Luck.ofBlock(`${at + 1}`))]],
    ['neighbouring fork keys', (at) => [die(block(0).forFork(0, 2 * at)), die(block(0).forFork(0, 2 * at + 1))]],
    ['the two dice of a roll', (at) => facesOf(block(at).roll(0)).map((face) => face - 1)],
    ['a roll and the next', (at) => twice(block(at))],
    ['two seats', (at) => [die(block(at), 0), die(block(at), 1)]],
    ["a seat's dice and its agent", (at) => [Math.floor(block(at).roll(0) / 6), block(at).agent(0).below(6)]],
    ["one seat's dice and another's agent", (at) => [Math.floor(block(at).roll(1) / 6), block(at).agent(0).below(6)]],
    ['the cards and an agent', (at) => [block(at).cards.below(6), block(at).agent(0).below(6)]],
  ])('has first draws that are even and unrelated for %s', (_, pairAt) => {
    const cells = times(7200, pairAt).map(([first, second]) => 6 * first + second);
    expect(unevenness(cells, 36)).toBeLessThan(4);
  });
});
