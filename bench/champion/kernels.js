import { FEATURES, Network, SECOND_LAYER, WIDTH } from '../../src/agents/nimonspoli/champion/network.js';
import { shippedWeights } from '../../src/agents/nimonspoli/champion/weights.js';
import { Stream } from '../../src/engine/stream.js';
import { figure, race } from '../harness.js';

const ROWS = 4;
const POSITIONS = 20_000;

/** The network in plain JavaScript. It keeps four sums at once, so that they stay in registers. */
function plainNetwork(weights, features) {
  const [inputs, hidden, outputs] = [FEATURES, WIDTH, WIDTH].map((size) => new Float64Array(size));
  const matrix = Float64Array.from(weights);
  const multiply = (to, from, first) => {
    for (let unit = 0; unit < WIDTH; unit += 4) {
      let [a, b, c, d] = [0, 0, 0, 0];
      for (let term = 0, at = first + unit; term < from.length; term++, at += WIDTH) {
        const input = from[term];
        a += input * matrix[at];
        b += input * matrix[at + 1];
        c += input * matrix[at + 2];
        d += input * matrix[at + 3];
      }
      to[unit] = a;
      to[unit + 1] = b;
      to[unit + 2] = c;
      to[unit + 3] = d;
    }
  };
  return (row) => {
    for (let at = 0; at < FEATURES; at++) {
      const feature = features[row * FEATURES + at];
      inputs[at] = feature / (1 + Math.abs(feature) / 8);
    }
    multiply(hidden, inputs, 0);
    for (let unit = 0; unit < WIDTH; unit++) hidden[unit] = Math.max(0, hidden[unit]);
    multiply(outputs, hidden, SECOND_LAYER);
    let score = features[row * FEATURES];
    for (let term = 0; term < WIDTH; term++) score += inputs[term] * outputs[term];
    return score;
  };
}

export async function compareKernels() {
  const [network, stream] = [new Network(ROWS), new Stream(1)];
  network.weights.set(shippedWeights().weights);
  network.features.set(network.features.map(() => stream.fraction() - 0.5));
  const plain = plainNetwork(network.weights, network.features);
  const scores = new Float64Array(ROWS);
  const times = await race({
    simd() {
      for (let position = 0; position < POSITIONS; position++) network.score(ROWS);
    },
    plain() {
      for (let at = 0; at < POSITIONS * ROWS; at++) scores[at % ROWS] = plain(at % ROWS);
    },
  });
  if (scores.some((score, row) => !(Math.abs(score - network.scores[row]) < 1e-4)))
    throw new Error('the two networks disagree');
  const detail = `${((1e6 * times.simd) / POSITIONS).toFixed(1)} µs for four seats`;
  figure('The SIMD kernel against plain JavaScript', times.plain / times.simd, {
    least: 1,
    unit: ' times as fast',
    digits: 1,
    detail,
  });
}
