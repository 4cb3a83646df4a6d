// A linear policy: a row of weights for each kind of action, over a few numbers of the observation.
import { ACTION_NAMES, OBSERVATION_NAMES } from 'nimonspoli';

const INPUTS = ['roundsLeft', 'lastRound', 'lot:bargain', 'lot:mine', 'seat:0:cash', 'question:finish'].map((name) =>
  OBSERVATION_NAMES.indexOf(name),
);

// Bids differ in kind. Other actions share their weights, whatever tile or card they are aimed at.
const kindNames = ACTION_NAMES.map((name) => (name.startsWith('bid:') ? name : name.split(':')[0]));

export function blankWeights() {
  return Object.fromEntries(kindNames.map((kind) => [kind, new Array(INPUTS.length + 1).fill(0)]));
}

export function inputsOf(observation) {
  return [1, ...INPUTS.map((at) => observation[at])];
}

/** Draws a kind of action by the softmax of its score, and then one of the legal actions of that kind. */
export function choose(weights, inputs, legal, random) {
  const kinds = [...new Set(legal.map((action) => kindNames[action]))];
  const scores = kinds.map((kind) => weights[kind].reduce((sum, weight, at) => sum + weight * inputs[at], 0));
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, odd) => sum + odd);
  const chances = odds.map((odd) => odd / total);

  let pick = 0;
  for (let rest = random() - chances[0]; rest > 0 && pick < kinds.length - 1; rest -= chances[pick]) pick++;
  const actions = legal.filter((action) => kindNames[action] === kinds[pick]);
  return { action: actions[Math.floor(random() * actions.length)], kinds, chances, pick };
}
