import { expect, test } from 'vitest';
import {
  FEATURES,
  Network,
  SECOND_LAYER,
  softmax,
  WEIGHTS,
  WIDTH,
} from '../../../../src/agents/nimonspoli/champion/network.js';
import { Stream } from '../../../../src/engine/stream.js';

const ROWS = 3;

function randomNetwork(): Network {
  const [network, stream] = [new Network(ROWS), new Stream(1)];
  for (const numbers of [network.weights, network.features]) numbers.set(numbers.map(() => stream.fraction() - 0.5));
  return network;
}

/** The score as its definition gives it. `round` is applied after each operation. */
function scoreOf(weights: ArrayLike<number>, features: Float32Array, round = (value: number) => value): number {
  const layer = (inputs: number[], first: number) =>
    Array.from({ length: WIDTH }, (_, unit) =>
      inputs.reduce((sum, input, at) => round(sum + round(input * weights[first + at * WIDTH + unit])), 0),
    );
  const inputs = Array.from(features, (value) => round(value / round(1 + Math.abs(value) / 8)));
  const hidden = layer(inputs, 0).map((sum) => Math.max(0, sum));
  return layer(hidden, SECOND_LAYER).reduce((score, output, term) => score + inputs[term] * output, features[0]);
}

const rowOf = ({ features }: Network, row: number) => features.subarray(row * FEATURES, (row + 1) * FEATURES);

test('the kernel gives the very bits of 32-bit arithmetic in a fixed order', () => {
  const network = randomNetwork();
  network.score(ROWS);
  expect([...network.scores]).toEqual(
    [0, 1, 2].map((row) => scoreOf(network.weights, rowOf(network, row), Math.fround)),
  );
});

test('the gradient is the slope of the scores by each weight', () => {
  const network = randomNetwork();
  const slopes = Float64Array.of(1, -0.5, 2);
  network.score(ROWS);
  const gradient = network.gradient(slopes, ROWS);
  for (let at = 0; at < WEIGHTS; at += 97) {
    const lossAt = (change: number) => {
      const weights = Array.from(network.weights, (weight, place) => weight + (place === at ? change : 0));
      return slopes.reduce((sum, slope, row) => sum + slope * scoreOf(weights, rowOf(network, row)), 0);
    };
    expect(gradient[at]).toBeCloseTo((lossAt(1e-6) - lossAt(-1e-6)) / 2e-6, 4);
  }
});

test('softmax is within a thousandth of the exponential one', () => {
  const scores = Float64Array.of(1, 0, -2, -1e9);
  const odds = Array.from(scores, Math.exp);
  softmax(scores, 0, 4);
  for (const [at, chance] of scores.entries()) {
    expect(Math.abs(chance - odds[at] / odds.reduce((sum, value) => sum + value))).toBeLessThan(0.001);
  }
});
